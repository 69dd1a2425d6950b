# When pack.yaml names the platform, each of these phrases in a text gives way to the name.
phrases:
  the platform: "{name}"
  a travel platform: "{name}"
# What the name is read as, in a question or a model's draft.
generic: the platform
