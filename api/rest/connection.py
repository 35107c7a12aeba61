"""uvicorn's HTTP/1.1, with the limits that it lacks. A head is a request's line and headers."""

import asyncio
import sys
from contextlib import suppress
from functools import cache
from http import HTTPStatus

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from api.logs import log_request
from api.rest.arrivals import Arrivals, Reason
from api.rest.inputs import MOST_BODY_BYTES
from api.rest.problems import MEDIA_TYPE, Problem

MOST_HEAD_BYTES = 32 * 2**10
MOST_URL_BYTES = 8 * 2**10
MOST_HEADERS = 200
MOST_CHUNKS = 20_000
MOST_PIPELINED = 32

# About what the objects of a connection, a header, and a request that is being handled take.
_CONNECTION_BYTES, _HEADER_BYTES, _HANDLER_BYTES = 4 * 2**10, 128, 24 * 2**10
_FILES_FOR_OTHER_USES = 128


def _problem(status: int, code: str, detail: str) -> Problem:
    return Problem("about:blank", HTTPStatus(status).phrase, status, code, detail)


_NOT_HTTP = _problem(400, "bad_request", "That is not an HTTP/1.1 request.")
_TOO_MANY_CHUNKS = _problem(413, "too_big", f"A body may come in up to {MOST_CHUNKS:,} chunks.")
_URL_TOO_LONG = _problem(414, "too_big", f"A URL may have up to {MOST_URL_BYTES:,} bytes.")
_HEAD_TOO_BIG = _problem(
    431,
    "too_big",
    f"A request may have up to {MOST_HEADERS} headers, of {MOST_HEAD_BYTES:,} bytes in all.",
)
_GIVING_UP = {
    Reason.TOO_SLOW: _problem(408, "too_slow", "The request took too long to arrive."),
    Reason.NO_ROOM: _problem(503, "unavailable", "Too many requests are arriving. Send it again."),
}

_arrivals_of = cache(Arrivals)


@cache
def _most_connections() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return sys.maxsize if files == resource.RLIM_INFINITY else files - _FILES_FOR_OTHER_USES


class _StopReading(Exception):
    """Raised in a callback of the parser, which has no other way to be stopped."""


class LimitedConnection(HttpToolsProtocol):
    is_reading_body = False
    _is_reading_head = False
    _has_stopped = False
    _framing_bytes = 0
    """Since the last end of a head or piece of a body. It bounds trailers and blank lines too."""
    _head_bytes = _body_bytes = _chunks = 0
    _head_without_upgrade = b""
    _earlier: tuple[RequestResponseCycle, ...] = ()
    """Pipelined requests that came before `self.cycle`, and may still be unanswered."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._arrivals = _arrivals_of(self.loop)
        if len(self.connections) > _most_connections():
            self._arrivals.drop_oldest()
        self._arrivals.hold(self, _CONNECTION_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrivals.release(self)
        self._unset_keepalive_if_required()
        for cycle in self._earlier:
            _disconnect(cycle)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._has_stopped:
            return
        self._unset_keepalive_if_required()
        # The parser gathers a header of any length before it calls back, so it is fed in slices.
        while data and not self._has_stopped:
            room = MOST_HEAD_BYTES - self._framing_bytes
            data = self._parse(data[:room]) + data[room:]
            if self._framing_bytes >= MOST_HEAD_BYTES or len(self.headers or ()) > MOST_HEADERS:
                self._refuse(_HEAD_TOO_BIG)
        if self._has_stopped:
            return
        if self._is_reading_head or self.is_reading_body:
            self._arrivals.hold(self, self._held_bytes())
        elif self.cycle and self.cycle.response_complete:
            # After the rest of a refused body, or a blank line, uvicorn would wait for ever.
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )

    def _parse(self, data: bytes) -> bytes:
        """Gives whatever must be parsed again."""
        self._framing_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            # The parser took the body for another protocol. We speak none, so read it as HTTP/1.1.
            head, self._head_without_upgrade = self._head_without_upgrade, b""
            self.parser = httptools.HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
            return head + data[upgrade.args[0] :]
        except httptools.HttpParserError:
            self._refuse(_NOT_HTTP)
        return b""

    def _held_bytes(self) -> int:
        head = _CONNECTION_BYTES + self._framing_bytes + _HEADER_BYTES * len(self.headers)
        if self._is_reading_head or self.cycle.response_complete:
            return head
        return head + self._head_bytes + _HANDLER_BYTES + min(self._body_bytes, MOST_BODY_BYTES)

    def on_message_begin(self) -> None:
        if self._owes_a_reply():
            unanswered = [each for each in self._earlier if not each.response_complete]
            if len(unanswered) + 1 >= MOST_PIPELINED:
                self._close_after_replies()
                raise _StopReading
            self._earlier = (*unanswered, self.cycle)
        self._is_reading_head = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.url) > MOST_URL_BYTES or len(self.headers) > MOST_HEADERS:
            self._refuse(_URL_TOO_LONG if len(self.url) > MOST_URL_BYTES else _HEAD_TOO_BIG)
            raise _StopReading
        self._head_bytes, self._framing_bytes = self._framing_bytes, 0
        if self.parser.should_upgrade() and (method := self.parser.get_method()) != b"CONNECT":
            line = b"%b %b HTTP/%b" % (method, self.url, self.parser.get_http_version().encode())
            fields = [b"%b:%b" % each for each in self.headers if each[0] != b"upgrade"]
            self._head_without_upgrade = b"\r\n".join([line, *fields, b"\r\n"])
            return
        super().on_headers_complete()
        self._is_reading_head, self.is_reading_body = False, True
        self._body_bytes = self._chunks = 0

    def on_body(self, body: bytes) -> None:
        self._framing_bytes = 0
        self._body_bytes += len(body)
        self._chunks += 1
        if self._chunks > MOST_CHUNKS:
            self._refuse(_TOO_MANY_CHUNKS)
            raise _StopReading
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self.is_reading_body:
            self.is_reading_body, self._framing_bytes = False, 0
            self._arrivals.release(self)
            super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            # A body that nobody read would be kept for as long as the connection.
            self.cycle.body.clear()
        super().on_response_complete()

    def shutdown(self) -> None:
        if self.cycle and self.cycle.disconnected:
            self.transport.close()
        super().shutdown()

    @property
    def is_paused(self) -> bool:
        return self.flow.read_paused

    def give_up(self, reason: Reason) -> None:
        if not self._has_stopped and (self._is_reading_head or self.is_reading_body):
            self._answer(_GIVING_UP[reason])
        self._has_stopped = True
        self.transport.close()

    def _refuse(self, problem: Problem) -> None:
        if self._has_stopped:
            return
        if not self.is_reading_body and self._owes_a_reply():
            self._close_after_replies()
        elif self._answer(problem):
            # Closing on unread bytes would reset the connection, and lose the reply. So they are
            # thrown away until the caller closes, or the time for a head is up.
            with suppress(OSError):
                self.transport.write_eof()
            self.flow.resume_reading()
            self._arrivals.hold(self, _CONNECTION_BYTES + MOST_HEAD_BYTES)
        else:
            self.transport.close()

    def _answer(self, problem: Problem) -> bool:
        """Replies in the application's place, unless that would cut into another reply."""
        is_free = all(each.response_complete for each in self._earlier) and not (
            self.cycle.response_started if self.is_reading_body else self._owes_a_reply()
        )
        if self.is_reading_body:
            _disconnect(self.cycle)
        self._has_stopped, self.is_reading_body = True, False
        self.headers = []
        if not is_free or self.transport.is_closing():
            return False
        log_request(operation="none", status=problem.status)
        self.transport.write(_response(problem))
        return True

    def _owes_a_reply(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _close_after_replies(self) -> None:
        self._has_stopped, self.cycle.keep_alive = True, False
        self._arrivals.release(self)


def _disconnect(cycle: RequestResponseCycle) -> None:
    cycle.disconnected, cycle.waiting_for_100_continue = True, False
    cycle.body.clear()
    cycle.message_event.set()


def _response(problem: Problem) -> bytes:
    body = msgspec.json.encode(problem)
    head = f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\nconnection: close\r\n"
    if problem.status == HTTPStatus.SERVICE_UNAVAILABLE:
        head += "retry-after: 1\r\n"
    return b"%b%b\r\n%b" % (STATUS_LINE[problem.status], head.encode(), body)
