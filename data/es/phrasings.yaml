# Questions as people type them, by topic. A question that resembles one of these leans to its topic.
overview:
  - cómo voy
main_problem:
  - cuál es mi problema
first_action:
  - qué hago
