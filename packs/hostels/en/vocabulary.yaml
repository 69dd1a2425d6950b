concepts:
  nights: !add [beds, bed nights, beds sold]
