import json
import os
import subprocess
import sys

import pytest

from tests.browser.conftest import browser, page  # noqa: F401 (fixtures)
from tests.model_server import ModelServer, message

FALLING = "480011"
EVAL = [sys.executable, "-m", "assistant_hotel.cli", "eval"]


def verdict(score, reason="Because."):
    return json.dumps({"reason": reason, "score": score})


def judging(decide):
    """A model that narrates nothing usable, and judges by `decide`, given the prompt's data."""

    def reply(handler):
        request = handler.server.requests[-1]
        message(decide(request["messages"][0]["content"]))(handler)

    return reply


@pytest.fixture
def model():
    with ModelServer() as server:
        yield server


@pytest.fixture
def question_file(tmp_path):
    def write(*lines):
        path = tmp_path / "questions.jsonl"
        path.write_text("\n".join(x if isinstance(x, str) else json.dumps(x) for x in lines), "utf-8")
        return path

    return write


@pytest.fixture
def evaluate(settings):
    def run(*arguments, model=None, **variables):
        if model:
            variables |= {"ANTHROPIC_BASE_URL": model.url, "ANTHROPIC_API_KEY": "key-1"}
        env = os.environ | {"LC_ALL": "C.UTF-8"} | variables
        return subprocess.run([*EVAL, *arguments], env=env, capture_output=True, text=True, timeout=300)

    return run
