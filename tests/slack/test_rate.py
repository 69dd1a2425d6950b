"""Thumbs on an answer."""

import pytest

from tests.slack.world import BOITATA

UP, DOWN = "Ajudou", "Não ajudou"


@pytest.fixture
def answer(world, hotelier, channel):
    return world.ask(hotelier, channel, "@bot como está meu hotel?")


def thumbs(world, channel):
    return sorted(
        world.rows("test.sqlite", "SELECT user_id, helpful FROM thumbs WHERE channel_id = ?", channel)
    )


def test_each_reader_has_one_thumb_and_only_they_hear_of_it(world, hotelier, channel, answer):
    world.click(hotelier, answer, UP)
    world.click(world.admin, answer, UP)
    [thanks] = world.click(hotelier, answer, DOWN)

    assert answer.blocks[-1]["type"] == "context_actions"
    assert thumbs(world, channel) == sorted([(hotelier, 0), (world.admin, 1)])
    assert (thanks.visible_to, thanks.text, answer.edits) == (hotelier, world.says("thumbs.thanks"), 0)


def test_where_slack_refuses_feedback_buttons_classic_ones_do_the_same(world, slack, hotelier, channel):
    slack.fail_next("chat.postMessage", "invalid_blocks")
    answer = world.ask(hotelier, channel, "@bot como está meu hotel?")

    world.click(hotelier, answer, DOWN)

    assert [element["type"] for element in answer.blocks[-1]["elements"]] == ["button", "button"]
    assert thumbs(world, channel) == [(hotelier, 0)]


def test_after_a_switch_a_thumb_is_refused_in_private(world, hotelier, channel, answer):
    world.bind(channel, BOITATA)

    [refusal] = world.click(hotelier, answer, UP)

    assert (refusal.visible_to, refusal.text) == (hotelier, world.says("denied.moved"))
    assert thumbs(world, channel) == []


def test_forgetting_erases_thumbs_and_takes_no_more(world, hotelier, channel, answer):
    world.click(world.admin, answer, UP)
    world.ask(hotelier, channel, "@bot esquecer")

    [reply] = world.click(hotelier, answer, UP)

    assert (reply.text, thumbs(world, channel)) == (world.says("thumbs.erased"), [])


def test_forgetting_ones_own_leaves_other_peoples_thumbs(world, hotelier, channel):
    answer = world.ask(world.admin, channel, "@bot como está meu hotel?")
    for user in (hotelier, world.admin):
        world.click(user, answer, UP)

    world.ask(hotelier, channel, "@bot esquecer")

    assert thumbs(world, channel) == [(world.admin, 1)]
