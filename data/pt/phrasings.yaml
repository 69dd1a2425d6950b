# Questions as people type them, by topic. A question that resembles one of these leans to its topic.
overview:
  - como estou
main_problem:
  - qual meu problema
first_action:
  - o que faço
