"""Scores every topic for a run of tokens, by the pack's cues and by likeness to its phrasings."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from assistant_hotel.domain.metrics import LANGUAGES, Language
from assistant_hotel.domain.topics import REFUSED_TOPICS, Topic
from assistant_hotel.pack import Pack
from assistant_hotel.pack.dictionary import wordings
from assistant_hotel.retrieval.bm25 import Index
from assistant_hotel.retrieval.columns import Columns, Name
from assistant_hotel.retrieval.cues import Cue, Rules, parse_cues
from assistant_hotel.retrieval.lexicon import Lexicon, Token, ordinary_words
from assistant_hotel.retrieval.tokens import words

Phrasings = dict[Topic, list[str]]

# Concepts that hold a sentence together without saying what it is about.
GLUE = frozenset({"stop", "comma", "number", "and", "but", "our", "hotel", "filler", "restraints"})
_COURTESY = frozenset({"greeting", "thanks", "agree"})
_ASKS_MEANING = frozenset({"what_is", "define", "how_much", "what_if"})


class Match(NamedTuple):
    topic: Topic
    score: float
    cue: Cue | None


class Reading(NamedTuple):
    terms: frozenset[str]
    # Every concept, and every pair of neighbouring concepts: what cues are tested against.
    signs: frozenset[str]
    names: list[Name]
    matches: list[Match]  # best first


def phrasings(pack: Pack) -> dict[Language, Phrasings]:
    return {language: pack.read(f"{language}/phrasings.yaml", Phrasings) for language in LANGUAGES}


class Classifier:
    def __init__(self, pack: Pack, examples: Mapping[Language, Phrasings]) -> None:
        self.rules = pack.read("topics.yaml", Rules)
        ordinary = {
            language: ordinary_words(_texts(pack, language, examples[language])) for language in examples
        }
        self.lexicon = Lexicon(pack, self.rules, ordinary)
        self._cues = list(
            parse_cues(self.rules, self.lexicon.concepts | {"comma", "number", "term", "only_term"})
        )
        self._unindexed = GLUE | set(self.rules.groups)
        self.columns = Columns(pack, self._terms_of)
        self._index = Index(
            (topic, self._terms_of(text, language))
            for language, topics in examples.items()
            for topic, texts in topics.items()
            for text in texts
        )

    def read(self, tokens: Sequence[Token], typed: Sequence[str]) -> Reading:
        terms = self._terms(tokens)
        names = self.columns.named(terms, typed)
        signs = _signs(tokens)
        if names:
            signs.add("term")
            if terms - _COURTESY - _ASKS_MEANING <= frozenset().union(*(name.terms for name in names[:2])):
                signs.add("only_term")
        return Reading(terms, frozenset(signs), names, self._rank(terms, frozenset(signs)))

    def has_seen(self, term: str) -> bool:
        """Whether any phrasing has it."""
        return term in self._index

    def _rank(self, terms: frozenset[str], signs: frozenset[str]) -> list[Match]:
        cues: dict[Topic, Cue] = {}
        for cue in self._cues:
            if cue.holds(signs) and (cue.topic not in cues or cue.weight > cues[cue.topic].weight):
                cues[cue.topic] = cue
        likeness = self._index.likeness(terms - _COURTESY or terms)
        matches = []
        for topic in {**cues, **likeness}:
            held = cues.get(topic)
            if held or topic not in REFUSED_TOPICS:  # resemblance alone never refuses
                score = (held.weight if held else 0) + self.rules.likeness * likeness.get(topic, 0)
                matches.append(Match(topic, score, held))
        return sorted(matches, key=lambda match: -match.score)

    def _terms_of(self, text: str, language: Language) -> frozenset[str]:
        return self._terms(self.lexicon.read(words(text), language))

    def _terms(self, tokens: Iterable[Token]) -> frozenset[str]:
        """What is indexed. A stem is marked, so that it never passes for a concept of the same spelling."""
        terms = {term for token in tokens for term in token.concepts or (f"~{token.stem}",)}
        return frozenset(terms - self._unindexed)


def _signs(tokens: Sequence[Token]) -> set[str]:
    signs = {concept for token in tokens for concept in token.concepts}
    chain = [token.concepts for token in tokens if token.concepts and not token.concepts <= {"our", "exact"}]
    signs.update(f"{first}>{second}" for left, right in pairwise(chain) for first in left for second in right)
    return signs


def _texts(pack: Pack, language: Language, examples: Phrasings) -> Iterable[str]:
    for texts in examples.values():
        yield from texts
    for wording in wordings(pack, language).entries.values():
        yield from (wording.label, wording.meaning, wording.how_to_read, *wording.synonyms)
