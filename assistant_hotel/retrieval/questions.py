"""Finds the questions in a message: none, one or two."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from assistant_hotel.domain.topics import DATA_TOPICS, LIMIT_TOPICS, REFUSED_TOPICS, Topic
from assistant_hotel.retrieval.classifier import Classifier, Match, Reading
from assistant_hotel.retrieval.lexicon import STOP, Token

_NOT_WORDS = re.compile(r"<[@#!][^<>\s]*>|https?://\S+|(?<!\w):[a-z0-9_+-]+:")  # mentions, links, emoji codes
_SENTENCE = re.compile(r"[^.!?\n]+[.!?\n]*")
_NUMBER = re.compile(r"\d[\d.,]*")
_TABLE = 12  # numbers
_LONG = 400  # characters
_BREAKS = frozenset({"stop", "and"})
_MAX_CLAUSES = 4
# Below this score a topic rests on a hint, too little for a second question or against many strange words.
_SURE = 4.8
_SURE_WITHOUT_SUBJECT = 7
_STRANGE_WORDS = 2


def gist(text: str) -> str:
    """A long message's questions or, without any, its two ends. All of its words would match every topic."""
    text = _NOT_WORDS.sub(" ", text)
    if "?" not in text and len(_NUMBER.findall(text)) > _TABLE:
        return ""  # pasted figures, whose headings ask nothing
    if len(text) <= _LONG:
        return text
    sentences = _SENTENCE.findall(text)
    chosen = [sentence for sentence in sentences if "?" in sentence][-2:] or sentences[:1] + sentences[-1:]
    return " ".join(sentence[-_LONG // 2 :] for sentence in chosen)


def without_set_aside(tokens: Sequence[Token]) -> list[Token]:
    """In "leaving cancellations aside, how are sales?", cancellations are not asked about."""
    return [
        token
        for before, token in pairwise((STOP, *tokens))
        if not ("ignore" in before.concepts and "subject" in token.concepts)
    ]


def topics_asked(
    classifier: Classifier, tokens: Sequence[Token], whole: Reading, typed: Sequence[str]
) -> tuple[Topic, ...]:
    best = whole.matches[0] if whole.matches else None
    if best is None or best.score < classifier.rules.min_score:
        return ("off_topic",) if _is_unrelated(classifier, whole, typed, _STRANGE_WORDS) else ()
    if best.topic in REFUSED_TOPICS:
        return (best.topic,)
    if best.score < _SURE and _is_unrelated(classifier, whole, typed, _STRANGE_WORDS + 1):
        return ("off_topic",)
    runs = groupby(tokens, lambda token: _BREAKS.isdisjoint(token.concepts))
    clauses = [list(run) for inside, run in runs if inside]
    if not 1 < len(clauses) <= _MAX_CLAUSES:
        return (best.topic,)
    return _two_questions([classifier.read(clause, typed) for clause in clauses], best) or (best.topic,)


def _two_questions(clauses: Sequence[Reading], best: Match) -> tuple[Topic, ...]:
    """The topics of two clauses that each stand alone, unless the message makes more sense whole."""
    own: dict[Topic, float] = {}
    for clause in clauses:
        for match in clause.matches[:1]:
            enough = _SURE if "subject" in clause.signs else _SURE_WITHOUT_SUBJECT
            if match.cue and match.score >= enough and match.topic in (*DATA_TOPICS, *LIMIT_TOPICS):
                own[match.topic] = max(match.score, own.get(match.topic, 0))
    if len(own) < 2 or best.score > max(own.values()):
        return ()
    strongest = sorted(own, key=lambda topic: -own[topic])[:2]
    return tuple(topic for topic in own if topic in strongest)


def _is_unrelated(classifier: Classifier, reading: Reading, typed: Sequence[str], enough: int) -> bool:
    """A real sentence, unlike gibberish, with `enough` words that nobody uses about a hotel."""
    if "term" in reading.signs or not reading.signs.isdisjoint(classifier.rules.on_topic):
        return False
    spelt = [word for word in typed if word.isalpha()]
    strange = sum(term.startswith("~") and not classifier.has_seen(term) for term in reading.terms)
    return strange >= enough and sum(map(classifier.lexicon.knows, spelt)) >= 2
