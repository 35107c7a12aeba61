"""One JSON object a line. Nothing logged names a token, an address, a seat or a player's words."""

import asyncio
import logging
import sys
from contextvars import ContextVar

import msgspec

from domain.core.sentences import timestamp
from services import system

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if request := request_id.get():
            line["request_id"] = request
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line).decode()


_requests = logging.getLogger(__name__)
_unwritten: list[str] = []


def _flush() -> None:
    lines = "".join(_unwritten)
    _unwritten.clear()
    sys.stderr.write(lines)
    sys.stderr.flush()


def log_request(**fields: object) -> None:
    """A request's line skips `logging`, and those of one turn of the event loop go out together."""
    if _requests.isEnabledFor(logging.INFO):
        if not _unwritten:
            asyncio.get_running_loop().call_soon(_flush)
        line = {"at": timestamp(system.now()), "level": "info", "message": "request", **fields}
        _unwritten.append(msgspec.json.encode(line).decode() + "\n")


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("api", "infra", "services"):
        logging.getLogger(package).setLevel(level.upper())
