"""Answers that look beyond today's row: at the destination's other hotels, and at the snapshot before."""

from assistant_hotel.domain.benchmark import BENCHMARKED
from assistant_hotel.domain.checks import CHECKS
from assistant_hotel.domain.diagnosis import changes, diagnose
from assistant_hotel.narration.computed.draft import Draft
from assistant_hotel.narration.facts import FactSheet

_IN_GENERAL = 5
_MOST_MOVED = 4
_UNPLACED = ("cancel_rate_pct", "delta_precio_compset_pct", "target_asp")
_WATCHED = (
    "bk_35d",
    "rn_yoy_pct",
    "total_lose_logueado_pct_35d",
    "delta_precio_compset_pct",
    "appearances_pct",
    "rate_score",
    "content_score",
)


def benchmark(draft: Draft) -> None:
    bands = draft.around.bands()
    named = [column for column in draft.asked.columns if column in bands]
    shown = named or [column for column in BENCHMARKED[:_IN_GENERAL] if column in bands]
    if not shown:
        draft.add(draft.words("analysis.benchmark.too_few"))
        draft.add(draft.finding("losing_share"))
        return
    if draft.asked.columns and not named and draft.asked.columns[0] in (*BENCHMARKED, *_UNPLACED):
        draft.add(draft.words("analysis.benchmark.not_that"))
    draft.add(draft.words("analysis.benchmark.among"))
    draft.cite(*shown)
    draft.bullets(
        [draft.words(f"analysis.benchmark.{bands[c]}", clause=draft.sheet[c].clause) for c in shown]
    )
    draft.add(draft.finding("losing_share"))
    draft.last_word = draft.words("analysis.benchmark.bands_only")


def what_changed(draft: Draft) -> None:
    sheet, previous = draft.sheet, draft.around.previous
    if not previous:
        draft.add(draft.words("analysis.changes.first"))
        draft.add(draft.finding("losing_share"))
        return
    diagnosis = diagnose(previous, draft.diagnosis.thresholds, previous.as_of)
    before = FactSheet(diagnosis, sheet.audience, sheet.pack, sheet.texts.language)
    moved = changes(diagnosis.states, draft.states)
    checks = {
        kind: [change.check for change in moved if change.change == kind] for kind in ("new", "cleared")
    }
    checks["remains"] = [check for check in draft.diagnosis.fired() if check in diagnosis.fired()]
    checks["unknown"] = [check for check in diagnosis.fired() if draft.states[check] == "no_data"]
    draft.add(
        draft.words(f"analysis.changes.{'since' if moved else 'same'}", day=str(before["as_of"].figure))
    )
    draft.bullets(draft.listings("analysis.changes", checks))

    columns = dict.fromkeys([*(CHECKS[change.check].inputs[0] for change in moved), *_WATCHED])
    # The hotel's pace means nothing alone, the next 90 days are other days, and the year starts again.
    unlike = {"hotel_growth_pct", "perf_rn_90d_cy", "rn_90d_vs_ly"}
    if previous.as_of.year != draft.hotel.as_of.year:
        unlike.add("rn_yoy_pct")
    comparable = (c for c in columns if c not in unlike and sheet.has_data(c) and before.has_data(c))
    if shown := [c for c in comparable if sheet[c].figure != before[c].figure][:_MOST_MOVED]:
        draft.cite(*shown)
        draft.add(draft.words("analysis.changes.figures"))
        draft.bullets(
            [
                draft.words("analysis.changes.was", clause=sheet[c].clause, was=str(before[c].figure))
                for c in shown
            ]
        )
        if any(column.endswith("_35d") for column in shown):
            draft.add(draft.words("analysis.changes.overlap"))
    draft.recommend([lever for lever in draft.diagnosis.levers if set(lever.checks) & set(checks["new"])])
