"""From a diagnosis to words."""
