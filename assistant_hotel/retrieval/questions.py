"""Finds the questions in a message: none, one or two."""

import re
from collections.abc import Sequence
from itertools import groupby

from assistant_hotel.domain.topics import DATA_TOPICS, LIMIT_TOPICS, REFUSED_TOPICS, Topic
from assistant_hotel.retrieval.classifier import Classifier, Match, Reading
from assistant_hotel.retrieval.lexicon import Token

_NOT_WORDS = re.compile(r"<[@#!][^<>\s]*>|https?://\S+|(?<!\w):[a-z0-9_+-]+:")  # mentions, links, emoji codes
_SENTENCE = re.compile(r"[^.!?\n]+[.!?\n]*")
_LONG = 400  # characters
_BREAKS = frozenset({"stop", "and"})
_MAX_CLAUSES = 4
# A clause is a question of its own only with a cue this heavy: a subject, not a hint.
_OWN_QUESTION = 3.0
_MIN_STRANGE_WORDS = 3


def gist(text: str) -> str:
    """A long message's questions or, without any, its two ends. All of its words would match every topic."""
    text = _NOT_WORDS.sub(" ", text)
    if len(text) <= _LONG:
        return text
    sentences = _SENTENCE.findall(text)
    chosen = [sentence for sentence in sentences if "?" in sentence][-2:] or sentences[:1] + sentences[-1:]
    return " ".join(sentence[-_LONG // 2 :] for sentence in chosen)


def topics_asked(
    classifier: Classifier, tokens: Sequence[Token], whole: Reading, typed: Sequence[str]
) -> tuple[Topic, ...]:
    best = whole.matches[0] if whole.matches else None
    if best is None or best.score < classifier.rules.min_score:
        return ("off_topic",) if _is_unrelated(classifier, whole, typed) else ()
    if best.topic in REFUSED_TOPICS:
        return (best.topic,)
    clauses = [
        list(run) for ends, run in groupby(tokens, lambda token: bool(token.concepts & _BREAKS)) if not ends
    ]
    if not 1 < len(clauses) <= _MAX_CLAUSES:
        return (best.topic,)
    return _two_questions([classifier.read(clause, typed) for clause in clauses], best) or (best.topic,)


def _two_questions(clauses: Sequence[Reading], best: Match) -> tuple[Topic, ...]:
    """The topics of two clauses that each stand alone, unless the message only makes sense whole."""
    own: dict[Topic, float] = {}
    for clause in clauses:
        for match in clause.matches[:1]:
            if (
                match.cue
                and match.cue.weight >= _OWN_QUESTION
                and match.topic in (*DATA_TOPICS, *LIMIT_TOPICS)
            ):
                own[match.topic] = max(match.score, own.get(match.topic, 0))
    if len(own) < 2:
        return ()
    if best.topic not in own and not all("subject" in clause.signs for clause in clauses):
        return ()
    strongest = sorted(own, key=lambda topic: -own[topic])[:2]
    return tuple(topic for topic in own if topic in strongest)


def _is_unrelated(classifier: Classifier, reading: Reading, typed: Sequence[str]) -> bool:
    """A real sentence, unlike gibberish, made of words that nobody uses about a hotel."""
    if not reading.signs.isdisjoint(("subject", "our", "hotel", "data", "term")):
        return False
    spelt = [word for word in typed if word.isalpha()]
    strange = sum(not classifier.lexicon.knows(word) for word in spelt)
    return strange >= _MIN_STRANGE_WORDS and len(spelt) - strange >= 2
