from assistant_hotel.narration.computed.draft import Draft


def decisions(draft: Draft) -> None:
    draft.add(draft.finding("losing_share"))
