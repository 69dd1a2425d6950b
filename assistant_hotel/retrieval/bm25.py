"""BM25 from postings: rank-bm25 gives the statistics, but its own scoring visits every document."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from rank_bm25 import BM25Okapi

K = TypeVar("K")

# A word that no document has is mostly chatter, so it weighs this share of the rarest one.
_UNSEEN = 0.5


class Index(Generic[K]):
    """Documents are sets of terms, and several may share a key."""

    def __init__(self, documents: Iterable[tuple[K, frozenset[str]]]) -> None:
        distinct = [document for document in dict.fromkeys(documents) if document[1]]
        model = BM25Okapi([terms for _, terms in distinct])
        self._keys = [key for key, _ in distinct]
        self._idf: dict[str, float] = model.idf
        self._rarest = max(self._idf.values())
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._weights = [sum(self._idf[term] for term in sorted(terms)) for _, terms in distinct]
        for number, (_, terms) in enumerate(distinct):
            damping = (model.k1 + 1) / (1 + model.k1 * (1 - model.b + model.b * len(terms) / model.avgdl))
            self._weights[number] *= damping**2
            for term in terms:
                self._postings[term].append((number, self._idf[term] * damping))

    def __contains__(self, term: str) -> bool:
        return term in self._idf

    def search(self, terms: Collection[str]) -> dict[K, float]:
        """Each key's best score, scaled by what both sides could score: 1 for the same terms, 0 for none."""
        scores: dict[int, float] = defaultdict(float)
        ceiling = 0.0
        for term in sorted(terms):
            ceiling += self._idf.get(term, self._rarest * _UNSEEN)
            for number, weight in self._postings.get(term, ()):
                scores[number] += weight
        best: dict[K, float] = {}
        for number, score in scores.items():
            scaled = score * score / (ceiling * self._weights[number])
            if scaled > best.get(self._keys[number], 0):
                best[self._keys[number]] = scaled
        return best
