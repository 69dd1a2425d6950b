"""An answer as one message: the text, lever cards, the date of the data and what to ask next."""

from collections.abc import Sequence

from assistant_hotel.domain.conversation import Answer, LeverCard, Suggestion
from assistant_hotel.pack import Texts
from bot.slack.markup import escape
from bot.views import charts, tactics
from bot.views.blocks import (
    ActionId,
    Block,
    Reply,
    button,
    divider,
    marked,
    note,
    row,
    sections,
    small,
    small_marked,
    thumbs,
)

_MOST_CARDS = 3
_MOST_SUGGESTIONS = 3


def answer(texts: Texts, result: Answer, turn: str, lead: str = "") -> Reply:
    """`turn` is what its thumbs rate. `lead` is a line of markup above the text."""
    blocks = [small_marked(lead)] if lead else []
    blocks += sections(escape(result.answer))
    blocks += [*charts.blocks(result.charts), *tactics.blocks(texts, result)]
    if hotel_id := result.hotel_id:
        shown = [lever for lever in result.levers if lever.id in result.relevant_levers][:_MOST_CARDS]
        blocks += _cards(texts, hotel_id, shown)
        if (hidden := len(result.levers) - len(shown)) and (shown or _is_about_figures(result)):
            label = texts("slack.card.more" if shown else "slack.card.all", count=hidden)
            blocks += row(button(label, ActionId.MORE, hotel=hotel_id, shown=[lever.id for lever in shown]))
        blocks += [divider()] if shown else []
        blocks += [*_footer(result), *suggestions(hotel_id, result.suggestions)]
    blocks.append(thumbs(texts("slack.thumbs.up"), texts("slack.thumbs.down"), turn))
    return Reply(escape(result.answer), blocks, hotel_id=result.hotel_id)


def asked_by(texts: Texts, user_id: str, question: str) -> str:
    """Says which button an answer is for, since a click leaves no message in the thread."""
    return texts("slack.asked_by", user=f"<@{user_id}>", question=escape(question))


def other_levers(texts: Texts, hotel_id: str, result: Answer, shown: Sequence[str]) -> Reply:
    rest = [lever for lever in result.levers if lever.id not in shown]
    if not rest:
        return note(texts("slack.card.none_left"), *_footer(result))
    title = texts("slack.card.rest", titles="; ".join(lever.title for lever in rest))
    return note(title, *_cards(texts, hotel_id, rest), *_footer(result), hotel_id=hotel_id)


def why(texts: Texts, result: Answer, lever_id: str) -> Reply:
    for lever in result.levers:
        if lever.id == lever_id:
            title = escape(texts("slack.card.rule", title=lever.title))
            lines = [f"*{title}*", escape(lever.rule), *_bullets(lever.findings)]
            return marked("\n".join(lines), *_footer(result), hotel_id=result.hotel_id)
    return note(texts("slack.card.no_longer_due"), *_footer(result))


def suggestions(hotel_id: str, offered: Sequence[Suggestion]) -> list[Block]:
    return row(
        *(
            button(one.question, ActionId.SUGGEST, hotel=hotel_id, topic=one.topic, question=one.question)
            for one in offered[:_MOST_SUGGESTIONS]
        )
    )


def _is_about_figures(result: Answer) -> bool:
    return result.status == "answered" and bool(result.fields)


def _cards(texts: Texts, hotel_id: str, levers: Sequence[LeverCard]) -> list[Block]:
    blocks = []
    for lever in levers:
        severity = f"slack.card.severity.{lever.severity}"
        lines = [
            f"{texts(f'{severity}.mark')} *{escape(lever.title)}* · {escape(texts(f'{severity}.name'))}",
            *_bullets(lever.findings),
            f"*{escape(texts('slack.card.action'))}* {escape(lever.action)}",
        ]
        # The button has a row of its own: beside the text it would leave a phone half a column.
        blocks += [divider(), *sections("\n".join(lines))]
        if lever.caveats:
            blocks.append(small(texts("slack.card.caveat", caveats=" ".join(lever.caveats))))
        blocks += row(button(texts("slack.card.why"), ActionId.WHY, hotel=hotel_id, lever=lever.id))
    return blocks


def _bullets(lines: Sequence[str]) -> list[str]:
    return [f"• {escape(line)}" for line in lines]


def _footer(result: Answer) -> list[Block]:
    parts = [part for part in (result.hotel_name, result.footer) if part]
    return [small(" · ".join(parts))] if parts else []
