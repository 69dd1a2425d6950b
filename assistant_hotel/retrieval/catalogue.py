"""Some hotels' names, indexed so that a look-up costs the same however many there are."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant_hotel.domain.metrics import HotelRef
from assistant_hotel.retrieval.name_words import Vocabulary, words_of

LONGEST_PHRASE = 8

_Index = dict[str, list[HotelRef]]


class Catalogue:
    """Keys are folded words with a space between. A name's core is what is left without "hotel", "de"..."""

    def __init__(self, refs: Iterable[HotelRef], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.ids: _Index = {}
        self.names: _Index = {}
        self.cores: _Index = {}
        # Every run of consecutive words of a core.
        self.phrases: _Index = {}
        self.words: set[str] = set()
        self.destinations: set[str] = set()
        for ref in refs:
            self._add(ref)
            self.destinations.add(ref.destiny or "")
        self.places = {word for destination in self.destinations for word in words_of(destination)}
        self._alike: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        for word in filter(str.isalpha, self.words):
            for key in _ends(word):
                self._alike[key, len(word)].append(word)

    def _add(self, ref: HotelRef) -> None:
        name = words_of(ref.hotel_name)
        core = self.vocabulary.core(name)[:LONGEST_PHRASE]
        self.ids.setdefault(ref.hotel_id.casefold(), []).append(ref)
        self.names.setdefault(" ".join(name), []).append(ref)
        self.cores.setdefault(" ".join(core), []).append(ref)
        self.words.update(core)
        for phrase in {" ".join(core[i : j + 1]) for j in range(len(core)) for i in range(j + 1)}:
            self.phrases.setdefault(phrase, []).append(ref)

    def is_place(self, word: str) -> bool:
        """Whether it names a place, a site or a date, and so has a capital without being a hotel."""
        return word in self.places or word in self.vocabulary.reserved

    def near(self, typed: str) -> list[str]:
        """The words of names that are one slip from `typed`."""
        if len(typed) < 4 or not typed.isalpha():
            return []
        alike: list[str] = []
        for key in _ends(typed):
            for length in range(len(typed) - 1, len(typed) + 2):
                alike += self._alike.get((key, length), ())
        if not alike:
            return []
        found = process.extract(typed, alike, scorer=OSA.distance, score_cutoff=1, limit=None)
        return sorted({word for word, _, _ in found})


def _ends(word: str) -> tuple[str, ...]:
    """One slip leaves a word's start, its end, or a little of both as they were."""
    ends = f"{word[:3]}<", f">{word[-3:]}", f"{word[:2]}-{word[-2:]}"
    return ends if len(word) > 5 else (*ends, f"{word[0]}-{word[-1]}")
