"""Advice, promises and sources that go beyond what the data supports."""

from collections.abc import Iterator

from assistant_hotel.domain.diagnosis import Diagnosis
from assistant_hotel.narration.guards.advice_kinds import BACKED_BY
from assistant_hotel.narration.guards.prose import Prose, Span


def unbacked_advice(prose: Prose, diagnosis: Diagnosis) -> Iterator[Span]:
    """Advising against a lever, or explaining when it would be due, recommends nothing."""
    words = prose.words
    for kind, phrases in words.advice.items():
        if any(lever.id in BACKED_BY[kind] for lever in diagnosis.open_levers):
            continue
        for span in prose.find(phrases, prose.whole):
            clause = prose.clause_at(span)
            sentence = clause.sentence
            if kind == "never":
                if not (prose.is_negated(span) or prose.has(words.against, Span(clause.start, span.start))):
                    yield span
                continue
            # "Don't wait: cut the price" negates nothing of the advice, but "A campaign? Not now" does.
            asked = prose.is_question(clause) and not prose.has(words.suggestions, clause)
            topic = not prose.has(words.suggestions, clause) and clause.start == sentence.start
            scope = sentence if topic else clause
            if not (
                asked
                or prose.is_negated(span)
                or prose.has(words.against, Span(clause.start, span.start))
                or prose.has(words.rejections, Span(clause.start, scope.end))
                or prose.has(words.explaining, sentence)
                or prose.has(words.lacks_data, clause)
            ):
                yield span


def promises(prose: Prose) -> Iterator[Span]:
    """Ruling a cause out promises nothing."""
    words = prose.words
    for span in prose.find(words.certainties, prose.whole):
        if not prose.is_negated(span):
            yield span
    causes = prose.find(words.causes, prose.whole)
    outcomes = [span for span in prose.find(words.outcomes, prose.whole) if _follows_advice(prose, span)]
    for span in prose.find(words.forecasts, prose.whole) + causes + outcomes:
        clause = prose.clause_at(span)
        if not (
            prose.is_question(clause)
            or (span in causes and prose.is_negated(span))
            or prose.has(words.hedges, Span(clause.sentence.start, max(span.end, clause.end)))
            or prose.has(words.lacks_data, clause.sentence)
            or prose.has(words.explaining, clause)
        ):
            yield span


def _follows_advice(prose: Prose, span: Span) -> bool:
    before = Span(prose.clause_at(span).sentence.start, span.start)
    return any(
        prose.has(phrases, before) for phrases in (prose.words.suggestions, *prose.words.advice.values())
    )


def invented_sources(prose: Prose) -> Iterator[Span]:
    """An outside matter may be named as unknown, as a possibility, or as something to look into."""
    words = prose.words
    for phrases in (words.sources, words.outside_matters):
        for span in prose.find(phrases, prose.whole):
            clause = prose.clause_at(span)
            so_far = Span(clause.sentence.start, clause.end)
            excuses = [words.suggestions, words.possibilities] if phrases is words.outside_matters else []
            if not (
                prose.is_question(clause)
                or prose.is_negated(span)
                or prose.has(words.lacks_data, clause.sentence)
                or any(prose.has(excuse, so_far) for excuse in excuses)
            ):
                yield span
