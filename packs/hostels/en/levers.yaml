improve_reviews:
  action: Read the recent reviews and start with what dorm guests mention most, such as noise, lockers or shared bathrooms. It may raise the score.
  step: read the recent reviews and fix what dorm guests mention most
