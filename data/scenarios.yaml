# Practice scenarios, by id, on invented hotels. Their words are in each language's scenarios.yaml.
# hotel: a row, by the export's column names. A column that is left out has no data.
# event: comes after this many consultations, or at the first decision, and replaces these columns.
uncertain-diagnosis:
  hotel:
    hotel_id: "practice-1"
    hotel_name: "Pousada Bem-te-vi da Restinga"
    country_code: "BR"
    destiny_code: "MCZ"
    destiny: "Maceió, Brasil"
    searchers: 3900
    detailers: 118
    cvr_search_success: 0.030256
    cvr_detail_success: 0.016949
    cvr_total: 0.00051281
    gb_cy: 61200
    gb_ly: 78100
    bk_cy: 204
    bk_ly: 262
    rn_cy: 612
    rn_ly: 789
    gb_yoy_pct: -21.64
    bk_yoy_pct: -22.14
    rn_yoy_pct: -22.43
    gb_35d: 5100
    bk_35d: 17
    rn_35d: 51
    hotel_growth_pct: -27.01
    dest_growth_pct: 6.4
    rn_90d_cy: 74
    rn_90d_ly: 101
    rn_90d_vs_ly: -26.73
    perf_rn_90d_cy: 96
    perf_compset_rn_90d_cy: 131.5
    total_lose_logueado_pct_35d: 14.2
    profundidad_total_bkg_35d: 3.8
    worst_ap_bkg_35d: "008-020"
    profundidad_worst_ap_bkg_35d: 4.1
    worst_ap_compset: "021-045"
    profundidad_worst_ap_compset: 9.1
    profundidad_total_compset: 8.6
    delta_precio_compset_pct: 7.77
    target_asp: 104
    compset_asp_avg: 96.5
    avg_genius_discount_pct: 10
    descuento_opaco_pct: 10
    descuento_package_pct: 12
    quality_adjustment_level: 3
    rate_score: 8.6
    star_rating: 3
    reviews_count: 41
    cancel_rate_pct: 21.5
  event:
    after: 2
    changes:
      profundidad_worst_ap_compset: 4.9
      profundidad_total_compset: 4.2
      delta_precio_compset_pct: 1.46
      compset_asp_avg: 102.5
      appearances_pct: 34.0
      lose_rate_on_compete_pct: 12.5
      adjustment_pct_avg: 3.2
      quality_adjustment_level: 1
      content_score: 0.81
price-objection:
  hotel:
    hotel_id: "practice-2"
    hotel_name: "Hotel Cenzontle de Cobre"
    country_code: "MX"
    destiny_code: "OAX"
    destiny: "Oaxaca, México"
    searchers: 14800
    detailers: 460
    cvr_search_success: 0.031081
    cvr_detail_success: 0.013043
    cvr_total: 0.00040539
    gb_cy: 486000
    gb_ly: 561000
    bk_cy: 1215
    bk_ly: 1420
    rn_cy: 3240
    rn_ly: 3790
    gb_yoy_pct: -13.37
    bk_yoy_pct: -14.44
    rn_yoy_pct: -14.51
    gb_35d: 46800
    bk_35d: 117
    rn_35d: 312
    hotel_growth_pct: -14.45
    dest_growth_pct: 8.7
    rn_90d_cy: 455
    rn_90d_ly: 530
    rn_90d_vs_ly: -14.15
    perf_rn_90d_cy: 690
    perf_compset_rn_90d_cy: 702.4
    total_lose_logueado_pct_35d: 44.6
    profundidad_total_bkg_35d: 13.2
    worst_ap_bkg_35d: "000-007"
    profundidad_worst_ap_bkg_35d: 15.8
    worst_ap_compset: "008-020"
    profundidad_worst_ap_compset: 4.4
    profundidad_total_compset: 3.9
    delta_precio_compset_pct: -1.39
    target_asp: 156
    compset_asp_avg: 158.2
    avg_genius_discount_pct: 10
    descuento_opaco_pct: 10
    descuento_package_pct: 7
    appearances_pct: 94.1
    lose_rate_on_compete_pct: 22.3
    adjustment_pct_avg: 6.5
    root_cause: "Disparidad en tarifa base: 58.00%, Tarifa de proveedor: 42.00%"
    quality_adjustment_level: 1
    content_score: 0.88
    rate_score: 8.9
    star_rating: 4
    reviews_count: 934
    cancel_rate_pct: 24.8
  event:
    after: 2
    changes:
      total_lose_logueado_pct_35d: 41.3
      profundidad_total_bkg_35d: 6.4
      profundidad_worst_ap_bkg_35d: 7.7
      root_cause: "Tarifa de proveedor: 81.00%, Disparidad en tarifa base: 19.00%"
falling-market:
  hotel:
    hotel_id: "practice-3"
    hotel_name: "Hostería Lenga Escarchada"
    country_code: "AR"
    destiny_code: "BRC"
    destiny: "Bariloche, Argentina"
    searchers: 930
    detailers: 104
    cvr_search_success: 0.111828
    cvr_detail_success: 0.028846
    cvr_total: 0.00322579
    gb_cy: 298000
    gb_ly: 342000
    bk_cy: 596
    bk_ly: 690
    rn_cy: 2384
    rn_ly: 2750
    gb_yoy_pct: -12.87
    bk_yoy_pct: -13.62
    rn_yoy_pct: -13.31
    gb_35d: 28000
    bk_35d: 56
    rn_35d: 224
    hotel_growth_pct: -16.74
    dest_growth_pct: -23.5
    rn_90d_cy: 310
    rn_90d_ly: 372
    rn_90d_vs_ly: -16.67
    perf_rn_90d_cy: 420
    perf_compset_rn_90d_cy: 398.6
    total_lose_logueado_pct_35d: 12.9
    profundidad_total_bkg_35d: 3.1
    worst_ap_bkg_35d: "021-045"
    profundidad_worst_ap_bkg_35d: 3.6
    worst_ap_compset: "046-090"
    profundidad_worst_ap_compset: 3.3
    profundidad_total_compset: 2.9
    delta_precio_compset_pct: -2.59
    target_asp: 128
    compset_asp_avg: 131.4
    avg_genius_discount_pct: 10
    descuento_opaco_pct: 10
    descuento_package_pct: 15
    appearances_pct: 96.4
    lose_rate_on_compete_pct: 14.8
    adjustment_pct_avg: 2.7
    root_cause: "Disparidad por roompack: 100.00%"
    quality_adjustment_level: 1
    content_score: 0.91
    rate_score: 9.1
    star_rating: 3
    reviews_count: 612
    cancel_rate_pct: 18.2
  event:
    after: 2
    changes:
      searchers: 1240
      detailers: 136
      cvr_search_success: 0.109677
      cvr_detail_success: 0.029412
      cvr_total: 0.00322582
      gb_cy: 303500
      gb_ly: 349500
      bk_cy: 607
      bk_ly: 705
      rn_cy: 2428
      rn_ly: 2810
      gb_yoy_pct: -13.16
      bk_yoy_pct: -13.9
      rn_yoy_pct: -13.59
      gb_35d: 27500
      bk_35d: 55
      rn_35d: 220
      hotel_growth_pct: -20.01
      dest_growth_pct: -27.8
