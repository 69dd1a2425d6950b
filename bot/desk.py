"""All that an action works with."""

from dataclasses import dataclass

from assistant_hotel.adapters.sql.channels import Channels
from assistant_hotel.adapters.sql.conversations import Conversations
from assistant_hotel.bootstrap import App
from assistant_hotel.domain.metrics import LANGUAGES, Language
from assistant_hotel.domain.scope import Scope
from assistant_hotel.pack import Texts
from assistant_hotel.retrieval.understand import Retriever
from bot.gate import Gate
from bot.jobs.job import Job
from bot.jobs.queue import JobQueue
from bot.slack.directory import Directory
from bot.slack.poster import Poster
from bot.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Desk:
    app: App
    channels: Channels
    conversations: Conversations
    directory: Directory
    gate: Gate
    poster: Poster
    queue: JobQueue
    retriever: Retriever
    vocabulary: Vocabulary

    def chosen_language(self, job: Job) -> Language | None:
        return self.channels.language(job.user if job.in_dm else job.channel)

    def texts(self, job: Job, hint: Language | None = None) -> Texts:
        """The wording for the bot's own messages. `hint` is the language of a command's word."""
        language = (
            self.chosen_language(job)
            or self._hotel_language(job.channel)
            or self.channels.language(job.user)
            or hint
            or self._locale(job.user)
        )
        return self.app.pack.texts(language or "es")

    def _hotel_language(self, channel_id: str) -> Language | None:
        binding = self.channels.binding(channel_id)
        hotel = binding and self.app.hotels.get(binding.hotel_id, Scope.only(binding.hotel_id))
        return hotel.language if hotel else None

    def _locale(self, user_id: str) -> Language | None:
        locale = self.directory.locale(user_id) if user_id else ""
        return next((language for language in LANGUAGES if locale.startswith(language)), None)
