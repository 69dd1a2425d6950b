"""Whatever people do, nobody reads a name or figure of a hotel outside their scope."""

import json
import random
import re

import pytest

from assistant_hotel.domain.scope import EVERYTHING
from bot.sandbox import BOT_USER
from tests.slack.world import BOITATA, BOITATA_NAME, GARCA, GARCA_NAME, IGUANA, IGUANA_NAME

NAMES = {GARCA: GARCA_NAME, BOITATA: BOITATA_NAME, IGUANA: IGUANA_NAME}
SAID = ["como está meu hotel?", "contexto", "hoteis", "hotel", "como vão as reservas de {}?", "contexto {}"]
STEPS = 60


@pytest.fixture(scope="module")
def marks(world):
    """By hotel: its name, its id and the long figures that no other of the three has."""
    figures = {
        hotel: {
            figure
            for language in ("pt", "es")
            for figure in numbers(world.app.assistant.context(hotel, EVERYTHING, "staff", language))
        }
        for hotel in NAMES
    }
    own = {h: figures[h].difference(*(figures[other] for other in NAMES if other != h)) for h in NAMES}
    assert all(len(found) > 3 for found in own.values())
    return {hotel: own[hotel] | {hotel} for hotel in NAMES}


def numbers(text):
    return set(re.findall(r"(?<![\w.,])\d[\d.,]{3,}\d(?!\w)", text))


class Crowd:
    """Acts at random, and works out by itself who holds what and what each channel is bound to."""

    def __init__(self, world, seed):
        self.world, self.slack, self.random = world, world.slack, random.Random(seed)
        self.staff = [world.person(holds=hotel) for hotel in NAMES]
        self.people = [
            *self.staff,
            world.person("guest", holds=GARCA),
            world.person("outsider", holds=IGUANA),
        ]
        self.grants = {
            user: {hotel} for user, hotel in zip(self.people, [*NAMES, GARCA, IGUANA], strict=True)
        }
        self.bound = {world.channel(*self.people, hotel=hotel): hotel for hotel in (GARCA, BOITATA)}
        self.bound[world.channel(*self.people)] = None

    def holds(self, user):
        return self.grants[user] if user in self.staff else set()

    def may_read(self, message):
        if message.channel not in self.bound:
            return self.holds(self.slack.channels[message.channel].members[0])
        return {self.bound[message.channel]} | (
            self.holds(message.visible_to) if message.visible_to else set()
        )

    def step(self):
        choice = self.random.choice
        user, hotel = choice(self.people), choice(list(NAMES))
        choice([self.say, self.say, self.click, self.click, self.switch, self.regrant])(user, hotel)
        self.world.settle()

    def seen(self, user, *channels):
        return self.slack.select(
            lambda m: m.user == BOT_USER and m.channel in channels and m.visible_to in (None, user)
        )

    def say(self, user, hotel):
        choice = self.random.choice
        channel = choice([*self.bound, self.slack.dm(user)])
        thread = choice([None, *(m.thread_ts or m.ts for m in self.seen(None, channel)[-2:])])
        self.slack.say(user, channel, "@bot " + choice(SAID).format(choice([hotel, NAMES[hotel]])), thread)

    def click(self, user, _):
        messages = self.seen(user, *self.bound, self.slack.dm(user))
        buttons = [(m, c) for m in messages for c in m.controls if c["type"] == "button"]
        self.slack.act(
            user, *self.random.choice([pair for pair in buttons if pair[1]["action_id"] != "confirm"])
        )

    def switch(self, user, hotel):
        channel = self.random.choice(list(self.bound))
        hotel = self.random.choice([hotel, *sorted(self.grants[user])])
        with self.world.watching() as added:
            self.slack.say(user, channel, f"@bot hotel {hotel}")
        if hotel in self.holds(user):
            self.slack.click(user, added[0], "confirm")
            self.bound[channel] = hotel

    def regrant(self, user, hotel):
        access = self.world.app.access
        (access.revoke if hotel in self.grants[user] else access.grant)(user, hotel, self.world.admin)
        self.grants[user] ^= {hotel}


@pytest.mark.parametrize("seed", [1, 2])
def test_no_message_holds_a_hotel_outside_its_readers_scope(world, slack, marks, seed):
    crowd, shown = Crowd(world, seed), set()
    for _ in range(STEPS):
        before = {(message.ts, message.edits) for message in slack.messages}
        crowd.step()
        for message in slack.select(lambda message: message.user == BOT_USER):
            if (message.ts, message.edits) not in before:
                text = json.dumps([message.text, message.blocks], ensure_ascii=False)
                hotels = {hotel for hotel in NAMES if NAMES[hotel] in text or marks[hotel] & numbers(text)}
                assert hotels <= crowd.may_read(message), message
                shown |= hotels

    assert shown == set(NAMES)
