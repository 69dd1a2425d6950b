"""From a question's words to topics, columns and hotel names."""
