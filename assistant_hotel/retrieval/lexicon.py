"""Turns the words of any of the three languages into shared concepts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from assistant_hotel.domain.metrics import LANGUAGES, Language
from assistant_hotel.pack import Pack
from assistant_hotel.retrieval.spelling import Speller
from assistant_hotel.retrieval.tokens import fold, words

Phrase = tuple[str, ...]

_ANY_NUMBER = "0"
# A guess at a word must never be what gets a question refused.
_NEVER_GUESSED = frozenset({"unrelated", "compose", "role", "claim", "restraints"})


class Vocabulary(BaseModel):
    """A language's vocabulary.yaml."""

    model_config = ConfigDict(extra="forbid")

    abbreviations: dict[str, str]
    concepts: dict[str, str]


class Token(NamedTuple):
    """A word or phrase: its concepts or, when it has none, its stem."""

    concepts: frozenset[str]
    stem: str = ""


STOP = Token(frozenset({"stop"}))
COMMA = Token(frozenset({"comma"}))


class Lexicon:
    def __init__(
        self, pack: Pack, ordinary: Mapping[Language, Iterable[str]], groups: Mapping[str, list[str]]
    ):
        """`ordinary` words are spelt right, though they may have no concept."""
        files = {language: pack.read(f"{language}/vocabulary.yaml", Vocabulary) for language in LANGUAGES}
        implied = {
            concept: frozenset({concept, *(group for group in groups if concept in groups[group])})
            for file in files.values()
            for concept in file.concepts
        }
        self.concepts = frozenset({*implied, *groups})
        self._abbreviations = {
            language: {short: full.split() for short, full in file.abbreviations.items()}
            for language, file in files.items()
        }
        self._phrases: dict[Phrase, dict[Language, frozenset[str]]] = {}
        self._known = {language: {*ordinary[language], *files[language].abbreviations} for language in files}
        guessable: dict[Language, list[Phrase]] = {language: [] for language in files}
        for language, file in files.items():
            for concept, listed in file.concepts.items():
                for phrase in _spelt_out(listed):
                    senses = self._phrases.setdefault(phrase, {})
                    senses[language] = senses.get(language, frozenset()) | implied[concept]
                    self._known[language].update(phrase)
                    if concept not in _NEVER_GUESSED:
                        guessable[language].append(phrase)
        self._openings = {phrase[:size] for phrase in self._phrases for size in range(1, len(phrase) + 1)}
        self._all_known = set().union(*self._known.values())
        self._speller = Speller(
            {language: dict.fromkeys(chain(*sorted(found, key=len))) for language, found in guessable.items()}
        )

    def language(self, typed: Sequence[str]) -> Language:
        """The language with most of these words. It only settles words that differ between languages."""
        votes = Counter(
            {language: sum(word in known for word in typed) for language, known in self._known.items()}
        )
        return votes.most_common(1)[0][0]

    def knows(self, word: str) -> bool:
        return word in self._all_known

    def read(self, typed: Sequence[str], language: Language) -> list[Token]:
        """The words as tokens, longest phrase first, without fillers."""
        short = self._abbreviations[language]
        spelt = [full for word in typed for full in short.get(word) or (self._respelt(word, language),)]
        tokens, start = [], 0
        while start < len(spelt):
            word = spelt[start]
            size, concepts = self._longest(spelt, start, language)
            start += size
            if not concepts and (base := self._speller.inflected(word, language)):
                _, concepts = self._longest((base,), 0, language)
            if concepts:
                if concepts != {"filler"}:
                    tokens.append(Token(concepts))
            elif not word[0].isalnum():
                tokens.append(COMMA if word == "," else STOP)
            elif word.isalpha():
                tokens.append(Token(concepts, self._speller.stem(word, language)))
        return tokens

    def _respelt(self, word: str, language: Language) -> str:
        if word in self._all_known or not word.isalpha():
            return word
        return self._speller.inflected(word, language) or self._speller.misspelt(word) or word

    def _longest(self, spelt: Sequence[str], start: int, language: Language) -> tuple[int, frozenset[str]]:
        size, concepts = 1, frozenset[str]()
        phrase: Phrase = ()
        for word in spelt[start:]:
            phrase += (_ANY_NUMBER if word.isdigit() and (*phrase, word) not in self._openings else word,)
            if phrase not in self._openings:
                break
            if senses := self._phrases.get(phrase):
                size, concepts = len(phrase), senses.get(language) or next(iter(senses.values()))
        return size, concepts


def _spelt_out(listed: str) -> Iterator[Phrase]:
    for entry in fold(listed).split(","):
        if choices := [choice.split("/") for choice in entry.split()]:
            yield from product(*choices)


def ordinary_words(texts: Iterable[str]) -> set[str]:
    return set(words(" ".join(texts)))
