"""The running bot's log: a JSON object a line on stderr, with ids and never anyone's words."""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime

_OURS = ("bot", "assistant_hotel")
# The logger that Bolt and Slack's SDK are handed.
_LENT = "bot.sdk"


class _Json(logging.Formatter):
    """A library's words and an exception's may quote a message or a token, so only their origin is kept."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        error = record.exc_info[1] if record.exc_info else None
        if record.name.partition(".")[0] in _OURS and not record.name.startswith(_LENT):
            line |= {"message": record.getMessage(), **getattr(record, "fields", {})}
        else:
            line["message"] = f"Reported by {record.funcName} at {record.filename}:{record.lineno}"
            # Libraries often log inside an `except` without attaching what they caught.
            error = error or sys.exception()
        if error:
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            if record.levelno >= logging.ERROR:
                line["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line, default=str)


def configure(level: str) -> None:
    """`level` is for our own lines. Libraries are heard from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Json())
    logging.basicConfig(handlers=[handler], level="ERROR" if level == "error" else "WARNING", force=True)
    for package in _OURS:
        logging.getLogger(package).setLevel(level.upper())
    # Finding no handler here, DBOS would write to the console in its own format.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _traceback: _uncaught(error)
    sys.unraisablehook = lambda failure: _uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _uncaught(failure.exc_value)


def _uncaught(error: BaseException | None) -> None:
    if not isinstance(error, SystemExit):
        logging.getLogger(__name__).error("An error was not handled", exc_info=error)
