"""Listing one's hotels."""

import pytest

from assistant_hotel.domain.scope import EVERYTHING
from tests.slack.world import BOITATA, BOITATA_NAME, GARCA, GARCA_NAME


def listed(message):
    return [line.rpartition(" · ")[2] for line in message.visible_text.splitlines() if line.startswith("•")]


@pytest.mark.parametrize(("command", "language"), [("/hotels", "en"), ("/hoteis", "pt"), ("/hoteles", "es")])
def test_staff_see_their_own_hotels_in_the_commands_language(world, command, language):
    staff = world.person(holds=f"{GARCA}, {BOITATA}")

    reply = world.command(staff, world.channel(staff), command)

    assert listed(reply) == [BOITATA, GARCA]
    assert world.says("list.title", language, first=1, last=2, total=2) in reply.text


def test_the_pages_hold_every_hotel_once(world):
    page = world.command(world.admin, world.channel(), "/hotels")
    first = listed(page)

    world.click(world.admin, page, "Next")
    assert first + listed(page) == [
        hotel.hotel_id for hotel in world.app.hotels.page(EVERYTHING, limit=40).hotels
    ]

    world.click(world.admin, page, "Previous")
    assert listed(page) == first


def test_a_filter_narrows_the_list_or_says_that_nothing_matches(world):
    channel = world.channel()

    assert listed(world.command(world.admin, channel, "/hotels garca")) == [GARCA]
    assert world.command(world.admin, channel, "/hotels zzz").text == world.says("list.no_match", "en")


def test_a_list_asked_by_mention_is_seen_by_the_asker_alone(world, slack, channel):
    with world.watching() as added:
        slack.say(world.admin, channel, "@bot Hotéis boitata")

    assert [(message.visible_to, listed(message)) for message in added] == [(world.admin, [BOITATA])]


def test_a_list_that_slack_will_not_show_privately_is_not_shown_publicly(world, slack, channel):
    slack.fail_next("chat.postEphemeral", "user_not_in_channel", times=2)

    assert world.ask(world.admin, channel, "@bot hoteis").visible_text == world.says("not_shown")
    assert BOITATA_NAME not in world.public_text(channel)


def test_a_hotelier_gets_no_list(world, hotelier, channel):
    reply = world.ask(hotelier, channel, "@bot hoteis")

    assert reply.visible_text == world.says("denied.not_staff")
    assert GARCA_NAME not in reply.text
