noisy-dorm:
  hotel:
    hotel_id: practice-hostel
    hotel_name: Hostel Rede de Estrelas
    country_code: BR
    searchers: 900
    rn_cy: 2640
    rn_ly: 3300
    rn_yoy_pct: -20
    bk_35d: 95
    appearances_pct: 93
    content_score: 0.88
    rate_score: 8.4
    reviews_count: 310
    cancel_rate_pct: 21
  event:
    after: 2
    changes: {rate_score: 7.8, reviews_count: 365}
