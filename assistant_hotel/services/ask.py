"""One turn: scope, hotel, diagnosis, understanding, fact sheet, answer."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime

from assistant_hotel.domain.checks import run_checks
from assistant_hotel.domain.conversation import MAX_QUESTION_LENGTH, Answer, Question
from assistant_hotel.domain.diagnosis import Diagnosis, changes, diagnose
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Audience, Hotel, Language
from assistant_hotel.domain.repository import HotelRepository
from assistant_hotel.domain.scope import Scope
from assistant_hotel.domain.topics import REFUSED_TOPICS, SOCIAL_TOPICS, Status, Understanding, status_of
from assistant_hotel.narration import findings
from assistant_hotel.narration.computed import compose
from assistant_hotel.narration.context import describe
from assistant_hotel.narration.facts import FactSheet
from assistant_hotel.pack import Pack
from assistant_hotel.retrieval.understand import Retriever
from assistant_hotel.services.resolve import Resolution, resolve

# Stands in while no hotel is chosen, for the topics that can be answered without one.
_NO_HOTEL = Hotel(hotel_id="", hotel_name="", absent=frozenset({"searchers"}))
_NEED_NO_HOTEL = frozenset((*SOCIAL_TOPICS, *REFUSED_TOPICS, "definition", "rule")) - {"other_hotel"}


def _today() -> date:
    return datetime.now(UTC).date()


class Assistant:
    def __init__(self, hotels: HotelRepository, pack: Pack, today: Callable[[], date] = _today) -> None:
        self._hotels = hotels
        self._pack = pack
        self._today = today
        self._retriever = Retriever(pack)

    def ask(self, question: Question, scope: Scope) -> Answer:
        """Answers any question, however bad, about a hotel inside `scope`."""
        too_long = len(question.question) > MAX_QUESTION_LENGTH
        found = resolve(
            question.model_copy(update={"question": ""}) if too_long else question,
            scope,
            self._hotels,
            self._pack,
        )
        diagnosis = self._diagnose(found.hotel or _NO_HOTEL)
        language = question.language or diagnosis.hotel.language
        sheet = FactSheet(diagnosis, question.audience, self._pack, language)
        if too_long:
            limit = sheet.figures.show(MAX_QUESTION_LENGTH, "count")
            return self._answer(sheet, "refused", sheet.texts("answers.too_long", limit=limit))

        asked = self._understand(question, found, diagnosis)
        if not found.hotel and (question.hotel_id or not _needs_no_hotel(asked)):
            return self._answer(sheet, "needs_hotel", found.reply(sheet.texts))

        computed = compose(sheet, asked)
        return self._answer(
            sheet,
            _status(asked) if question.question.strip() else "unclear",
            computed.text,
            topics=list(asked.topics),
            fields=computed.fields,
            relevant_levers=computed.levers,
            suggestions=computed.suggestions,
        )

    def context(
        self, hotel_id: str, scope: Scope, audience: Audience, language: Language | None = None
    ) -> str:
        """The fact sheet that answers about this hotel are written from."""
        hotel = self._hotels.get(hotel_id, scope)
        if not hotel:
            raise UserError("resolve.not_found")
        return describe(FactSheet(self._diagnose(hotel), audience, self._pack, language or hotel.language))

    def _diagnose(self, hotel: Hotel) -> Diagnosis:
        return diagnose(hotel, self._pack.thresholds, self._today())

    def _understand(self, question: Question, found: Resolution, diagnosis: Diagnosis) -> Understanding:
        if found.other_hotel:
            return Understanding(topics=("other_hotel",))
        if not question.question.strip():
            return Understanding(topics=("help",))
        earlier = [message.content for message in question.history if message.role == "user"]
        seeds = [column for lever in diagnosis.levers for column in lever.evidence]
        asked = self._retriever.understand(found.text, earlier, seeds)
        if question.topic:
            return replace(asked, topics=(question.topic,), nearest=())
        if found.hotel and not found.text.strip():  # only the hotel's name
            return replace(asked, topics=("overview",), nearest=())
        return asked

    def _answer(self, sheet: FactSheet, status: Status, text: str, **parts: object) -> Answer:
        diagnosis = sheet.diagnosis
        hotel = diagnosis.hotel
        if hotel is not _NO_HOTEL:
            before = self._hotels.previous(hotel)
            parts |= {
                "hotel_id": hotel.hotel_id,
                "hotel_name": hotel.hotel_name,
                "as_of": hotel.as_of,
                "levers": [findings.lever_card(sheet, lever) for lever in diagnosis.levers],
                "checks": diagnosis.states,
                "changes": changes(run_checks(before, diagnosis.thresholds), diagnosis.states)
                if before
                else [],
                "data_quality": findings.data_quality(sheet),
                "confidence": diagnosis.confidence,
                "footer": findings.footer(sheet),
            }
        return Answer.model_validate(
            {"status": status, "answer": text, "language": sheet.texts.language, **parts}
        )


def _needs_no_hotel(asked: Understanding) -> bool:
    return bool(asked.topics) and _NEED_NO_HOTEL.issuperset(asked.topics)


def _status(asked: Understanding) -> Status:
    """Of two questions in a message, the better outcome: the text says what was not answered."""
    statuses = {status_of(topic) for topic in asked.topics}
    best: tuple[Status, ...] = ("answered", "limit", "refused")
    return next((status for status in best if status in statuses), "unclear")
