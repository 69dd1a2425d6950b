"""The pack's tactics, and those worth considering for a hotel and a request."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import Stemmer
from pydantic import BaseModel, ConfigDict

from assistant_hotel.domain.errors import SetupError
from assistant_hotel.domain.levers import Lever
from assistant_hotel.domain.metrics import LANGUAGES, Language
from assistant_hotel.domain.tactics import Candidate, Limit, Selection, Tactic, by_retrieval
from assistant_hotel.domain.topics import Understanding
from assistant_hotel.pack import Pack
from assistant_hotel.retrieval.bm25 import Index
from assistant_hotel.retrieval.limits import in_force, limits_of
from assistant_hotel.retrieval.tokens import words

# Priority is 1 at most, so the best match for what was asked outranks the first lever.
_MATCH_WEIGHT = 1.5


class Playbook(BaseModel):
    model_config = ConfigDict(extra="forbid")

    selection: Selection
    instructions: str
    tactics: dict[str, Tactic]


@dataclass(frozen=True, slots=True)
class Shortlist:
    limits: list[Limit]
    # Best first. None of them breaks one of those limits.
    candidates: list[Candidate]


def playbook(pack: Pack) -> Playbook:
    return pack.read("tactics.yaml", Playbook)


def within_limits(
    pack: Pack, asked: Understanding, question: str, earlier: Callable[[], Sequence[str]]
) -> Understanding:
    """A limit on its own asks for tactics, and so does "what first?" while the thread has a limit."""
    read = limits_of(pack).read
    if not asked.topics and read(question).limits:
        return replace(asked, topics=("tactics",), nearest=())
    if "first_action" in asked.topics and in_force(map(read, [*earlier(), question])):
        topics = dict.fromkeys("tactics" if topic == "first_action" else topic for topic in asked.topics)
        return replace(asked, topics=tuple(topics))
    return asked


def shortlist(pack: Pack, levers: Sequence[Lever], thread: Sequence[str]) -> Shortlist:
    """`levers` are in priority order. `thread` is what people said, ending with the question."""
    book, said = playbook(pack), [limits_of(pack).read(message) for message in thread]
    limits = in_force(said)
    searches = (_index(pack).search(_terms(one.goal, LANGUAGES)) for one in reversed(said))
    matches: dict[str, float] = next(filter(None, searches), {})
    found: dict[str, Candidate] = {}
    for rank, lever in enumerate(levers):
        fitting = [
            (id, tactic, pulled)
            for id, tactic in book.tactics.items()
            if (pulled := tactic.pulls(lever)) and not any(map(tactic.breaks, limits))
        ]
        for place, (id, tactic, pulled) in enumerate(fitting):
            # A lever's second tactic comes after the next lever's first, so that the list has variety.
            score = 1 / (1 + rank + 1.5 * place) + _MATCH_WEIGHT * matches.get(id, 0)
            found.setdefault(id, Candidate(id, tactic, pulled, score))
    return Shortlist(limits, by_retrieval(found.values())[: book.selection.candidates])


@lru_cache(maxsize=4)
def _index(pack: Pack) -> Index:
    def keywords(id: str, language: Language) -> frozenset[str]:
        try:
            wording = pack.texts(language).raw(f"tactics.each.{id}")
            return _terms(words(wording["keywords"]), [language])
        except KeyError:
            raise SetupError(f"Pack file {language}/tactics.yaml lacks each.{id}.keywords.") from None

    ids = playbook(pack).tactics
    return Index({id: frozenset().union(*(keywords(id, language) for language in LANGUAGES)) for id in ids})


def _terms(typed: Sequence[str], languages: Iterable[Language]) -> frozenset[str]:
    return frozenset(
        f"{language}:{stem}" for language in languages for stem in Stemmer.Stemmer(language).stemWords(typed)
    )
