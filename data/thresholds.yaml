# source: "pipeline" is the platform's own limit; "ours" is this product's and needs calibrating.
min_searchers: {value: 1000, source: ours}
min_page_conversion: {value: 0.01, source: ours} # a share, 0 to 1
min_visits: {value: 100, source: ours} # fewer page visits than this, and conversion is not judged
min_nights_change: {value: -10, source: pipeline}
min_forward_change: {value: 0, source: pipeline}
min_compset_ratio: {value: 0.95, source: pipeline} # of the compset's nights
max_booking_losses: {value: 30, source: pipeline}
max_compset_gap: {value: 5, source: pipeline}
min_appearances: {value: 50, source: ours}
max_supplier_losses: {value: 30, source: pipeline}
min_opaque_discount: {value: 5, source: pipeline}
min_package_discount: {value: 10, source: pipeline}
max_genius_lead: {value: 1, source: pipeline} # percentage points over the opaque discount
min_content_score: {value: 0.70, source: pipeline} # a share, 0 to 1
min_review_score: {value: 7.5, source: pipeline}
max_cancellations: {value: 40, source: pipeline}
campaign_depth: {value: 10, source: pipeline} # from this price gap on, a campaign rather than a rate cut
min_bookings: {value: 30, source: ours} # in 35 days; fewer is a thin sample
min_reviews: {value: 50, source: pipeline}
near_limit: {value: 2, source: ours} # % of a limit within which a figure is called borderline
max_data_age: {value: 14, source: ours} # days
min_peers: {value: 10, source: ours} # other hotels needed for a destination benchmark
