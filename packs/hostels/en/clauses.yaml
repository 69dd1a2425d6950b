facts:
  rn_cy:
    one: the hostel has sold 1 bed night so far this year
    other: "the hostel has sold {value} bed nights so far this year"
  rn_ly:
    one: the hostel sold 1 bed night in the same period last year
    other: "the hostel sold {value} bed nights in the same period last year"
  rn_yoy_pct:
    up: "bed nights are up {value} so far this year"
    down: "bed nights are down {value} so far this year"
    zero: bed nights so far this year are level with last year
