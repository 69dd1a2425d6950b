tactics:
  quiet_hours: {levers: [improve_reviews], cost: none, effort: low}
  hire_photographer: !remove
