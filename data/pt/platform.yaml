# See data/en/platform.yaml for how this file works.
# These suit a feminine name, "a Viajo". For a masculine one, override them with o, ao, do, no and pelo.
phrases:
  a plataforma: "a {name}"
  à plataforma: "à {name}"
  da plataforma: "da {name}"
  na plataforma: "na {name}"
  pela plataforma: "pela {name}"
  de uma plataforma de viagens: "da {name}"
generic: plataforma
