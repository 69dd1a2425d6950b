"""Where a hotel stands among the others of its destination: in thirds, so that no one's figure shows."""

from typing import Literal

Band = Literal["lower", "middle", "upper"]

# The first five make the general answer. Cancellations are left out: their period is not today's.
BENCHMARKED = (
    "rn_yoy_pct",
    "searchers",
    "cvr_detail_success",
    "total_lose_logueado_pct_35d",
    "rate_score",
    "rn_cy",
    "gb_cy",
    "gb_yoy_pct",
    "bk_cy",
    "hotel_growth_pct",
    "cvr_search_success",
    "target_asp",
    "appearances_pct",
    "content_score",
)


def band(below: int, level: int, peers: int, min_peers: float) -> Band | None:
    """Of `peers` other hotels with the figure, `below` have a lower one and `level` the same."""
    if not peers or peers < min_peers:
        return None
    rank = 3 * (2 * below + level)  # in sixths of a peer, to stay exact: a tie counts as half
    return "lower" if rank < 2 * peers else "upper" if rank > 4 * peers else "middle"
