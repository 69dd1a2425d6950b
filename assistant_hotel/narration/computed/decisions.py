"""The answer to "what did we decide?"."""

from assistant_hotel.narration.computed.draft import Draft
from assistant_hotel.narration.decisions import page


def decisions(draft: Draft) -> None:
    texts = draft.sheet.texts
    entries, older = page(draft.sheet)
    if not entries:
        draft.add(draft.words("decisions.list.none"))
        draft.recommend(draft.diagnosis.levers[:1])
        return
    draft.add(texts("decisions.list.title"))
    draft.bullets(entries)
    if older:
        draft.add(texts("decisions.list.older", count=older))
