"""BM25 from postings: rank-bm25 gives the statistics, but its own scoring visits every document."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Generic, TypeVar

K = TypeVar("K")

# A term that no document has is mostly chatter, so it weighs this share of the rarest one.
_UNSEEN = 0.5


class Index(Generic[K]):
    """Documents are sets of terms. Several may share a key, which then scores as the best of them."""

    def __init__(self, documents: Iterable[tuple[K, frozenset[str]]]) -> None:
        from rank_bm25 import BM25Okapi  # slow: it brings numpy

        distinct = [(key, sorted(terms)) for key, terms in dict.fromkeys(documents) if terms]
        model = BM25Okapi([terms for _, terms in distinct])
        self._idf: dict[str, float] = model.idf
        self._unseen = _UNSEEN * max(self._idf.values())
        self._keys = [key for key, _ in distinct]
        self._weights = [self._weight(terms) for _, terms in distinct]
        self._damping = [
            (model.k1 + 1) / (1 + model.k1 * (1 - model.b + model.b * length / model.avgdl))
            for length in model.doc_len
        ]
        self._postings: dict[str, list[int]] = defaultdict(list)
        for number, (_, terms) in enumerate(distinct):
            for term in terms:
                self._postings[term].append(number)

    def __contains__(self, term: str) -> bool:
        return term in self._idf

    def search(self, terms: Collection[str]) -> dict[K, float]:
        """BM25 scores, as shares of the best."""
        scores = self._best(
            (number, shared * self._damping[number]) for number, shared in self._shared(terms)
        )
        top = max(scores.values(), default=1)
        return {key: score / top for key, score in scores.items()}

    def likeness(self, terms: Collection[str]) -> dict[K, float]:
        """From 0 to 1: how much of the query a document covers, times how much of it the query covers."""
        weight = self._weight(terms)
        return self._best(
            (number, shared / weight * shared / self._weights[number])
            for number, shared in self._shared(terms)
        )

    def _weight(self, terms: Collection[str]) -> float:
        return sum(self._idf.get(term, self._unseen) for term in sorted(terms))

    def _shared(self, terms: Collection[str]) -> Iterable[tuple[int, float]]:
        """Each document's weight of terms in common. They are added in order, so that every run agrees."""
        shared: dict[int, float] = defaultdict(float)
        for term in sorted(terms):
            for number in self._postings.get(term, ()):
                shared[number] += self._idf[term]
        return shared.items()

    def _best(self, scores: Iterator[tuple[int, float]]) -> dict[K, float]:
        best: dict[K, float] = {}
        for number, score in scores:
            if score > best.get(self._keys[number], 0):
                best[self._keys[number]] = score
        return best
