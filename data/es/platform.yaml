# See data/en/platform.yaml for how this file works.
phrases:
  la plataforma: "{name}"
  una plataforma de viajes: "{name}"
generic: la plataforma
