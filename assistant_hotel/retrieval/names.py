"""Finds hotels by name, as people type it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from heapq import nsmallest

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant_hotel.domain.metrics import HotelRef
from assistant_hotel.domain.repository import Page
from assistant_hotel.domain.scope import Scope
from assistant_hotel.pack import Pack
from assistant_hotel.retrieval.catalogue import LONGEST_PHRASE, Catalogue
from assistant_hotel.retrieval.mentions import find_mentions
from assistant_hotel.retrieval.name_words import Vocabulary, is_typo, read_sentence, words_of
from assistant_hotel.retrieval.tokens import fold

# A chain can have thousands of hotels, and nobody chooses from more than this.
MOST_MENTIONED = 50
_SCOPES_KEPT = 128


class NameIndex:
    """Each scope has an index of its own hotels, so nothing outside it can bear on a result."""

    def __init__(self, refs: Iterable[HotelRef], pack: Pack) -> None:
        self._vocabulary = Vocabulary.of(pack)
        self._refs = {ref.hotel_id: ref for ref in refs}
        self._everything = _Hotels(self._refs.values(), self._vocabulary)
        self._kept = lru_cache(maxsize=_SCOPES_KEPT)(self._select)

    def search(self, name_or_id: str, scope: Scope, limit: int = 10) -> list[HotelRef]:
        return next(filter(None, self._within(scope).readings(name_or_id, limit)), [])[:limit]

    def mentioned(self, text: str, scope: Scope) -> list[HotelRef]:
        """At most MOST_MENTIONED hotels for each name in the sentence."""
        words = read_sentence(text, self._vocabulary)
        mentions = find_mentions(text, words, self._within(scope).catalogue)
        groups = [mention.hotels[:MOST_MENTIONED] for mention in mentions]
        # "The Aurora, the one in Centro" is one hotel; "Aurora and Miramar" are two.
        shared = [ref for ref in groups[0] if all(ref in group for group in groups[1:])] if groups else []
        return shared or list({ref.hotel_id: ref for group in groups for ref in group}.values())

    def page(self, scope: Scope, containing: str = "", offset: int = 0, limit: int = 20) -> Page:
        hotels = self._within(scope)
        refs = hotels.containing(parts) if (parts := fold(containing).split()) else hotels.refs
        offset = max(offset, 0)
        return Page(refs[offset : offset + limit], len(refs))

    def _within(self, scope: Scope) -> "_Hotels":
        if scope.unlimited:
            return self._everything
        # Every channel has a scope of one hotel: quick to index, and enough of them to crowd out the rest.
        single = len(scope.hotels) == 1 and not scope.destinations and not scope.countries
        return self._select(scope) if single else self._kept(scope)

    def _select(self, scope: Scope) -> "_Hotels":
        if scope.destinations or scope.countries:
            return _Hotels(filter(scope.allows, self._refs.values()), self._vocabulary)
        return _Hotels((self._refs[key] for key in scope.hotels if key in self._refs), self._vocabulary)


class _Hotels:
    """One scope's hotels. Each index is built when it is first needed."""

    def __init__(self, refs: Iterable[HotelRef], vocabulary: Vocabulary) -> None:
        self._unsorted = list(refs)
        self._vocabulary = vocabulary

    @cached_property
    def refs(self) -> list[HotelRef]:
        return sorted(self._unsorted, key=lambda ref: (words_of(ref.hotel_name), ref.hotel_id))

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.refs, self._vocabulary)

    @cached_property
    def _rank(self) -> dict[str, int]:
        return {ref.hotel_id: rank for rank, ref in enumerate(self.refs)}

    @cached_property
    def _words(self) -> list[str]:
        return list(self.catalogue.words)

    @cached_property
    def _unspaced(self) -> dict[str, str]:
        return {core.replace(" ", ""): core for core in self.catalogue.cores}

    @cached_property
    def _descriptions(self) -> list[str]:
        fields = ((r.hotel_name, r.hotel_id, r.destiny, r.destiny_code, r.country_code) for r in self.refs)
        return [fold(" ".join(filter(None, parts))) for parts in fields]

    def containing(self, parts: list[str]) -> list[HotelRef]:
        ranks: Iterable[int] = range(len(self.refs))
        descriptions = self._descriptions
        for part in set(parts):
            ranks = [rank for rank in ranks if part in descriptions[rank]]
        return [self.refs[rank] for rank in ranks]

    def readings(self, typed: str, limit: int) -> Iterator[list[HotelRef] | None]:
        """What the text could mean, from the strictest reading to the loosest."""
        catalogue = self.catalogue
        name = words_of(typed)
        core = self._vocabulary.core(name)[:LONGEST_PHRASE]
        yield catalogue.ids.get(typed.strip().lstrip("#").casefold())
        if not name:
            return
        namesakes = catalogue.names.get(" ".join(name), [])
        yield [ref for ref in namesakes if ref.hotel_name == typed.strip()] or namesakes
        if not core:
            return
        # One word may be a brand, even when some hotel is called nothing else.
        yield catalogue.cores.get(" ".join(core)) if len(core) > 1 else catalogue.ids.get(core[0])
        yield self._having([[word] for word in core], limit)
        yield catalogue.cores.get(self._unspaced.get("".join(core), " "))
        begun = [[word, *self._beginning(word)] for word in core]
        yield self._having(begun, limit)
        yield self._having([known + self._misspelt(known[0], 1) for known in begun], limit)
        yield self._having([known + self._misspelt(known[0], 2) for known in begun], limit)
        # "Aurora Recife": a name, and where it is.
        places = {word for word in core if word in catalogue.places}
        if places and (rest := [[word] for word in core if word not in places]):
            yield [
                ref
                for ref in self._having(rest, len(self.refs))
                if places <= set(words_of(ref.destiny or ""))
            ]

    def _having(self, spellings: list[list[str]], limit: int) -> list[HotelRef]:
        """The hotels whose name has some spelling of every word, in any order."""
        phrases = self.catalogue.phrases
        ids = ({ref.hotel_id for word in words for ref in phrases.get(word, ())} for words in spellings)
        return [
            self.refs[rank] for rank in nsmallest(limit, map(self._rank.__getitem__, set.intersection(*ids)))
        ]

    def _beginning(self, typed: str) -> list[str]:
        if len(typed) < 2 or typed.isdigit():
            return []
        return [word for word in self._words if word.startswith(typed)]

    def _misspelt(self, typed: str, slips: int) -> list[str]:
        near = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return [word for word, _, _ in near if is_typo(typed, word)]
