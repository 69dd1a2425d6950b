"""The manifest, and the wording that it and the bot draw on."""

import string
from pathlib import Path
from unittest.mock import Mock

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli import cli
from bot.listeners import channels, home, interactions, messages

SAVED = Path(__file__).parents[2] / "manifest.yaml"


def test_the_saved_manifest_is_the_printed_one():
    assert CliRunner().invoke(cli, ["manifest"]).stdout == SAVED.read_text(encoding="utf-8")


def test_it_subscribes_to_exactly_what_has_a_listener():
    bolt = Mock()
    messages.register(bolt, Mock())
    channels.register(bolt, Mock())
    home.register(bolt, Mock())
    interactions.register(bolt, Mock(), Mock())
    manifest = yaml.safe_load(SAVED.read_bytes())

    events = {name.partition(".")[0] for name in manifest["settings"]["event_subscriptions"]["bot_events"]}
    commands = {command["command"] for command in manifest["features"]["slash_commands"]}
    assert events == {call.args[0] for call in bolt.event.call_args_list}
    assert commands == {call.args[0] for call in bolt.command.call_args_list}


def test_with_an_address_everything_is_sent_there_instead_of_the_socket():
    printed = CliRunner().invoke(cli, ["manifest", "--url", "https://bot.example.com/"]).stdout
    manifest = yaml.safe_load(printed)

    settings, commands = manifest["settings"], manifest["features"]["slash_commands"]
    assert not settings["socket_mode_enabled"]
    assert {
        settings["event_subscriptions"]["request_url"],
        settings["interactivity"]["request_url"],
        settings["interactivity"]["message_menu_options_url"],
        *(command["url"] for command in commands),
    } == {"https://bot.example.com/slack/events"}


def shape(node):
    if isinstance(node, dict):
        return {key: shape(value) for key, value in node.items()}
    return (
        {name for _, name, _, _ in string.Formatter().parse(node) if name} if isinstance(node, str) else list
    )


@pytest.mark.parametrize("language", ["pt", "es"])
def test_each_language_has_the_same_texts_and_placeholders(pack, language):
    assert shape(pack.texts(language).raw("slack")) == shape(pack.texts("en").raw("slack"))
