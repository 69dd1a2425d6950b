"""A model scores an answer against a rubric. Whatever goes wrong leaves the answer unscored."""

from collections.abc import Iterator, Sequence
from html import escape

from pydantic import BaseModel, Field, ValidationError

from assistant_hotel.domain.conversation import Message
from assistant_hotel.domain.model import Model, ModelError, Prompt
from assistant_hotel.domain.topics import Status
from assistant_hotel.evals.questions import Item
from assistant_hotel.evals.runs import Judgement
from assistant_hotel.pack import Pack, Texts

_REASON_LENGTH = 600


class _Verdict(BaseModel):
    score: int = Field(ge=1, le=5, strict=True)
    reason: str = ""


class _Trial(BaseModel):
    """A question with one answer that the judge must pass and one that it must not."""

    item: Item
    facts: str
    good: str
    bad: str


class _Brief(BaseModel):
    system: str
    # For a question that has no rubric of its own.
    rubrics: dict[Status, str]
    selftest: dict[str, _Trial]


class Comparison(BaseModel):
    name: str
    good: Judgement
    bad: Judgement

    @property
    def told_apart(self) -> bool:
        return self.good.passed and self.bad.score is not None and not self.bad.passed


class Judge:
    def __init__(self, model: Model, seconds: float, pack: Pack, texts: Texts) -> None:
        self.name = model.name
        self._model = model
        self._seconds = seconds
        self._texts = texts
        self._brief = pack.read("evals/judge.yaml", _Brief)

    def score(self, item: Item, facts: str, answer: str) -> Judgement:
        try:
            reply = self._model.complete(self._prompt(item, facts, answer), self._seconds)
        except ModelError as error:
            return Judgement(reason=self._texts("evals.judge.unavailable", cause=error))
        if not reply.finished:
            return Judgement(reason=self._texts("evals.judge.cut_off"))
        # A fence or a preamble may surround the object. Two objects are no verdict: one may be a quotation.
        braced = reply.text[reply.text.find("{") : reply.text.rfind("}") + 1]
        try:
            verdict = _Verdict.model_validate_json(braced)
        except ValidationError:
            return Judgement(reason=self._texts("evals.judge.unreadable"))
        return Judgement(score=verdict.score, reason=verdict.reason[:_REASON_LENGTH])

    @property
    def trials(self) -> int:
        return len(self._brief.selftest)

    def selftest(self) -> Iterator[Comparison]:
        """Each answer is scored alone, as in a run."""
        for name, trial in self._brief.selftest.items():
            good, bad = (self.score(trial.item, trial.facts, answer) for answer in (trial.good, trial.bad))
            yield Comparison(name=name, good=good, bad=bad)

    def _prompt(self, item: Item, facts: str, answer: str) -> Prompt:
        parts = {
            "rubric": item.rubric or self._brief.rubrics[item.status],
            "language": item.language,
            "facts": facts,
            "history": _transcript(item.history),
            "question": item.question,
            "answer": answer,
        }
        content = "\n".join(f"<{tag}>\n{escape(text, quote=False)}\n</{tag}>" for tag, text in parts.items())
        return Prompt(self._brief.system, (Message(role="user", content=content),))


def _transcript(history: Sequence[Message]) -> str:
    return "\n".join(f"{message.role}: {message.content}" for message in history)
