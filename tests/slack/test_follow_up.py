"""Going on in a thread."""

import threading

import pytest

from tests.slack.world import BOITATA, BOITATA_NAME, GARCA, GARCA_NAME


@pytest.fixture
def thread(world, hotelier, channel):
    return world.ask(hotelier, channel, "@bot como está meu hotel?").thread_ts


def test_a_reply_needs_no_mention(world, hotelier, channel, thread):
    reply = world.ask(hotelier, channel, "e os cancelamentos?", thread)

    assert reply.text == world.answer("e os cancelamentos?", GARCA).answer


def test_history_is_that_of_its_own_thread(world, hotelier, channel, thread, monkeypatch):
    world.ask(hotelier, channel, "@bot qual é a minha nota?")
    asked, ask = [], world.app.assistant.ask
    monkeypatch.setattr(world.app.assistant, "ask", lambda q, *rest: asked.append(q) or ask(q, *rest))

    world.ask(hotelier, channel, "e o preço?", thread)

    assert [m.content for m in asked[0].history if m.role == "user"] == ["como está meu hotel?"]


def test_replies_typed_before_the_first_answer_are_answered_in_order(
    world, slack, hotelier, channel, monkeypatch
):
    typed, ask = threading.Event(), world.app.assistant.ask
    monkeypatch.setattr(world.app.assistant, "ask", lambda *a: typed.wait(20) and ask(*a))
    first = slack.say(hotelier, channel, "@bot como está meu hotel?")
    slack.say(hotelier, channel, "e os cancelamentos?", first.ts)
    slack.say(hotelier, channel, "qual é a minha nota?", first.ts)
    typed.set()

    questions = ["como está meu hotel?", "e os cancelamentos?", "qual é a minha nota?"]
    assert [m.text for m in slack.replies(first, 3)] == [world.answer(q, GARCA).answer for q in questions]


@pytest.mark.parametrize(
    "text",
    ["obrigado!", "kkkk", "quem ganhou o jogo de futebol ontem?", "@admin por que as reservas caíram?"],
)
def test_without_a_mention_chatter_gets_silence(world, slack, hotelier, channel, thread, text):
    with world.watching() as added:
        slack.say(hotelier, channel, text, thread)

    assert added == []
    assert world.history(channel) == ["como está meu hotel?"]


def test_with_a_mention_even_thanks_are_answered(world, hotelier, channel, thread):
    assert (
        world.ask(hotelier, channel, "@bot obrigado!", thread).text == world.answer("obrigado!", GARCA).answer
    )


def test_other_peoples_talk_is_neither_answered_nor_stored(world, slack, hotelier, channel):
    with world.watching() as added:
        root = slack.say(hotelier, channel, "as reservas da jabuticaba?")
        slack.say(world.admin, channel, "e o preço da jabuticaba?", root.ts)

    assert added == []
    assert "jabuticaba" not in world.stored()


@pytest.mark.parametrize("subtype", ["thread_broadcast", "file_share"])
def test_a_reply_sent_to_the_channel_or_with_a_file_is_answered(slack, hotelier, channel, thread, subtype):
    message = slack.say(hotelier, channel, "e os cancelamentos?", thread, subtype=subtype)

    assert len(slack.replies(message)) == 1


def test_another_bot_is_never_answered(world, slack, hotelier, channel, thread):
    with world.watching() as added:
        slack.say(hotelier, channel, "@bot e os cancelamentos?", thread, bot_id="B0OTHER")

    assert added == []


@pytest.mark.parametrize("text", ["e os cancelamentos?", "@bot e os cancelamentos?", "@bot contexto"])
def test_after_a_switch_an_old_thread_gets_a_note_and_no_figures(world, hotelier, channel, thread, text):
    world.bind(channel, BOITATA)

    assert world.ask(hotelier, channel, text, thread).visible_text == world.says("denied.moved")
    fresh = world.ask(hotelier, channel, "@bot como está meu hotel?").visible_text
    assert BOITATA_NAME in fresh
    assert GARCA_NAME not in fresh


@pytest.mark.parametrize("text", ["obrigado!", "kkkk", "xpto blarg zzz", "quem ganhou o jogo de futebol?"])
def test_chatter_in_a_closed_thread_gets_silence(world, slack, hotelier, channel, thread, text):
    world.bind(channel, BOITATA)
    with world.watching() as added:
        slack.say(hotelier, channel, text, thread)

    assert added == []


def test_an_edit_changes_the_history_and_a_deletion_removes_it(world, slack, hotelier, channel, thread):
    event = {"type": "message", "channel": channel}
    before = {"ts": thread, "user": hotelier, "text": "<@U0BOT> como está meu hotel?"}
    with world.watching() as added:
        after = before | {"text": "<@U0BOT> e o preço?"}
        change = {"subtype": "message_changed", "message": after, "previous_message": before}
        slack.send_event(event | change | {"ts": slack.new_ts()})
    assert (added, world.history(channel)) == ([], ["e o preço?"])

    with world.watching() as added:
        slack.send_event(event | {"subtype": "message_deleted", "deleted_ts": thread, "ts": slack.new_ts()})
    assert (added, world.history(channel)) == ([], [])
