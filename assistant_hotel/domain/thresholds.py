"""The limits that checks and caveats compare against. Their values live in the pack."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Threshold(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    value: float
    # "pipeline" is the platform's own limit; "ours" is this product's and needs calibrating.
    source: Literal["pipeline", "ours"]


class Thresholds(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    min_searchers: Threshold
    min_page_conversion: Threshold
    min_visits: Threshold
    min_nights_change: Threshold
    min_forward_change: Threshold
    min_compset_ratio: Threshold
    max_booking_losses: Threshold
    max_compset_gap: Threshold
    min_appearances: Threshold
    max_supplier_losses: Threshold
    min_opaque_discount: Threshold
    min_package_discount: Threshold
    max_genius_lead: Threshold
    min_content_score: Threshold
    min_review_score: Threshold
    max_cancellations: Threshold
    campaign_depth: Threshold
    min_bookings: Threshold
    min_reviews: Threshold
    near_limit: Threshold
    max_data_age: Threshold
    min_peers: Threshold

    def __getitem__(self, name: str) -> Threshold:
        threshold: Threshold = getattr(self, name)
        return threshold


class Routine(BaseModel):
    """The limits of what follows a diagnosis. No check reads them, so no narrator is told them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    snooze_days: Threshold
    worsening: Threshold
    follow_up_days: Threshold
    alert_margin: Threshold
