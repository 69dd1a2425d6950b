entries:
  rn_cy:
    label: bed nights this year
    meaning: How many bed nights the hostel has sold through the platform this year.
    how_to_read: Two dorm beds for three nights make six bed nights.
    synonyms: !add [beds sold, bed nights]
  rn_ly:
    label: bed nights last year
