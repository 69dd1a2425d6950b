noisy-dorm:
  title: "A noisy dorm"
  briefing: "This hostel has lost ground. {rn_yoy_pct}. Its manager wants to cut the price of every bed."
  event: "The high season's reviews arrive. {rate_score}."
  lesson: "Look at what guests say before touching the price. A cheaper bed is no quieter."
