min_searchers: 400 # a hostel is shown in fewer searches than a hotel
min_review_score: {value: 8.2, source: pipeline} # Mochilo's own limit
max_cancellations: 30
