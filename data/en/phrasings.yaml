# Questions as people type them, by topic. A question that resembles one of these leans to its topic.
overview:
  - how am I doing
main_problem:
  - what is wrong
first_action:
  - what should I do
