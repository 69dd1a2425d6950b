"""BM25 from postings: rank-bm25 gives the statistics, but its own scoring visits every document."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from rank_bm25 import BM25Okapi

K = TypeVar("K")


class Index(Generic[K]):
    """Documents are sets of terms, and several may share a key."""

    def __init__(self, documents: Iterable[tuple[K, frozenset[str]]]) -> None:
        distinct = [document for document in dict.fromkeys(documents) if document[1]]
        model = BM25Okapi([terms for _, terms in distinct])
        self._keys = [key for key, _ in distinct]
        self._idf: dict[str, float] = model.idf
        self._rarest = max(self._idf.values())
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (_, terms) in enumerate(distinct):
            damping = (model.k1 + 1) / (1 + model.k1 * (1 - model.b + model.b * len(terms) / model.avgdl))
            for term in terms:
                self._postings[term].append((number, self._idf[term] * damping))

    def search(self, terms: Collection[str]) -> dict[K, float]:
        """Each key's best score, from 0 to 1: the share of the query's weight that a document matches."""
        scores: dict[int, float] = defaultdict(float)
        for term in sorted(terms):
            for number, weight in self._postings.get(term, ()):
                scores[number] += weight
        best: dict[K, float] = {}
        for number, score in scores.items():
            if score > best.get(self._keys[number], 0):
                best[self._keys[number]] = score
        ceiling = max([sum(self._idf.get(term, self._rarest) for term in sorted(terms)), *best.values()])
        return {key: score / ceiling for key, score in best.items()}
