"""Strict reading of bodies, queries and headers. Litestar's own would coerce `"3"` to 3."""

import asyncio
import codecs
import re
from typing import Any, TypeVar

import msgspec
from litestar import Request

from domain.core.refusal import Malformed
from services.errors import NotJson, TooBig
from services.log.idempotency import check_key

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]

MOST_BODY_BYTES = 2**20
MOST_PARAMETERS = 100
PERSON_ID = "^[^\\x00-\\x20\\x7f]([^\\x00-\\x1f\\x7f]{0,253}[^\\x00-\\x20\\x7f])?$"
_LONGEST_ECHO = 300
_FEW_VALUES = 10_000
_SECONDS_A_VALUE = 2e-6

_turn_of_a_large_body = asyncio.Lock()


def header(request: AnyRequest, name: bytes, encoding: str = "latin-1") -> str | None:
    """By its name in lower case. `request.headers` would first copy every header."""
    for given, value in request.scope["headers"]:
        if given == name:
            return value.decode(encoding)
    return None


async def read_body(request: AnyRequest) -> bytes:
    too_big = f"A request’s body may have up to {MOST_BODY_BYTES:,} bytes."
    declared = header(request, b"content-length") or "0"
    if len(declared) > 12 or int(declared) > MOST_BODY_BYTES:
        raise TooBig(too_big)
    body = bytearray()
    while True:
        message: Any = await request.receive()
        if message["type"] == "http.disconnect":
            raise NotJson("The connection ended before the body did.")
        body += message.get("body", b"")
        if len(body) > MOST_BODY_BYTES:
            raise TooBig(too_big)
        if not message.get("more_body"):
            break
    if (values := body.count(b",")) > _FEW_VALUES:
        # Decoding holds the interpreter's lock, so a thread would not help. Bodies of many values
        # go one at a time instead, with a gap for other requests that is longer than their work.
        async with _turn_of_a_large_body:
            await asyncio.sleep(values * _SECONDS_A_VALUE)
    return bytes(body).removeprefix(codecs.BOM_UTF8)


def decode(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        value = _decode_with_whole_numbers(body, decoder)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None
    except RecursionError:
        raise Malformed("The body is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise NotJson("The body is not JSON in UTF-8.") from None
    if _has_nul(body) and (path := _path_to_nul(msgspec.to_builtins(value))) is not None:
        names = [name[:_LONGEST_ECHO] for name in path]
        place = f"`{names[-1]}`" if names else "The body"
        raise Malformed(f"{place} must not hold a NUL character.", names[0] if names else None)
    return value


def _whole_if_it_is(number: str) -> int | float:
    value = float(number)
    return int(value) if value.is_integer() else value


_any_json = msgspec.json.Decoder(float_hook=_whole_if_it_is)
_syntax = msgspec.json.Decoder(msgspec.Raw)


def _decode_with_whole_numbers(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(body)
    except msgspec.ValidationError as error:
        if "got `float`" in str(error):
            # To JSON Schema 3.0 is an integer.
            return decoder.decode(msgspec.json.encode(_any_json.decode(body)))
        # A body that is not JSON further on is refused as that. This builds none of its values.
        _syntax.decode(body.decode())
        raise


def _has_nul(json: bytes) -> bool:
    return b"\\u0000" in json and b"\\u0000" in json.replace(b"\\\\", b"")


def _path_to_nul(value: Any) -> list[str] | None:
    """The names of the fields that lead to it. Other parts, such as a drawing, are not entered."""
    if isinstance(value, dict):
        parts = [([str(key)], item) for key, item in value.items()]
    elif isinstance(value, list | tuple):
        parts = [([], item) for item in value]
    else:
        return [] if isinstance(value, str) and "\0" in value else None
    for names, item in parts:
        if _has_nul(msgspec.json.encode(item)) and (rest := _path_to_nul(item)) is not None:
            return names + rest
    return None


def query(request: AnyRequest, shape: type[T]) -> T:
    # Before Litestar parses them, since it keeps the last thousand queries.
    if request.scope["query_string"].count(b"&") >= MOST_PARAMETERS:
        raise Malformed(f"A URL may have up to {MOST_PARAMETERS} parameters.")
    if request.method == "POST":
        # Every POST takes one, also where doing it twice is the same as doing it once.
        check_key(idempotency_key(request))
    given = request.query_params
    for name in given:
        if len(given.getall(name)) > 1:
            raise Malformed(f"`{name[:_LONGEST_ECHO]}` is given more than once.")
        if given[name] == "null" or "\0" in given[name]:
            raise Malformed(f"`{name[:_LONGEST_ECHO]}` has no usable value. Leave it out.")
    try:
        return msgspec.convert(dict(given), shape, strict=False)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None


def idempotency_key(request: AnyRequest) -> str | None:
    return header(request, b"idempotency-key")


def person_in_header(request: AnyRequest) -> str | None:
    try:
        value = header(request, b"tabletale-person", "utf-8")
    except UnicodeDecodeError:
        raise Malformed("`Tabletale-Person` must be in UTF-8.") from None
    if value is not None and not re.fullmatch(PERSON_ID, value):
        raise Malformed("`Tabletale-Person` must be 1 to 255 printable characters.")
    return value


def number_in_header(request: AnyRequest, name: str) -> int | None:
    value = header(request, name.lower().encode())
    if value is None:
        return None
    if not re.fullmatch(r"[0-9]{1,15}", value):
        raise Malformed(f"`{name}` must be a whole number.")
    return int(value)


def _malformed(error: msgspec.ValidationError) -> Malformed:
    """Its `field` is the top-level one in which the fault lies."""
    problem, _, path = str(error).rpartition(" - at ")
    if not problem:
        named = re.fullmatch(r"Object [a-z ]+ field `(.*)`", path)
        return Malformed(f"{path[:_LONGEST_ECHO]}.", named[1][:_LONGEST_ECHO] if named else None)
    named = re.search(r"`\$\.(\w+)", path)
    return Malformed(
        f"{path.replace('$.', '')[:_LONGEST_ECHO]}: {problem[:_LONGEST_ECHO]}.",
        named[1][:_LONGEST_ECHO] if named else None,
    )
