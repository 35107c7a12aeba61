"""Reading an export, in any Unicode encoding and layout that a tool may have saved it in.

A file may hold anything, and decoded JSON can take thirty times its size. So the text is held
once, and each event is decoded only as it is asked for.
"""

import codecs
import io
import json
from collections.abc import Sequence
from itertools import count
from typing import Any, BinaryIO

import msgspec

from domain.core import replace
from services.log.export import FORMAT, FORMAT_VERSIONS, Export, ExportedEvent

MOST_FILE_BYTES = 512 * 2**20
MOST_EVENTS = 250_000
_MOST_BYTES_AN_EVENT = 64 * 2**20
_MOST_VALUES_AN_EVENT = 2_000_000
_MOST_BYTES_A_FIELD = 10_000
_CHUNK_BYTES = 2**20


class NotAnExport(Exception):
    pass


def _whole_if_it_is(number: str) -> int | float:
    value = float(number)
    return int(value) if value.is_integer() else value


_decode = msgspec.json.Decoder(float_hook=_whole_if_it_is).decode


class _Document(msgspec.Struct):
    """The fields that this release knows, not yet decoded. One that is missing is empty."""

    format: msgspec.Raw = msgspec.Raw()
    format_version: msgspec.Raw = msgspec.Raw()
    id: msgspec.Raw = msgspec.Raw()
    game: msgspec.Raw = msgspec.Raw()
    seed: msgspec.Raw = msgspec.Raw()
    head: msgspec.Raw = msgspec.Raw()
    receipt: msgspec.Raw = msgspec.Raw()
    events: msgspec.Raw = msgspec.Raw()


class _Events(Sequence[ExportedEvent]):
    def __init__(self, texts: list[msgspec.Raw]) -> None:
        self._texts = texts

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return _Events(self._texts[index])
        text = self._texts[index]
        if len(text) > _MOST_VALUES_AN_EVENT and (
            len(text) > _MOST_BYTES_AN_EVENT
            or sum(map(bytes(text).count, b",[{")) > _MOST_VALUES_AN_EVENT
        ):
            raise NotAnExport("one of its events is larger than any that Tabletale stores")
        try:
            return _decode(text)
        except (ValueError, RecursionError) as error:
            raise NotAnExport(f"one of its events cannot be read ({error})") from None


def read_export(content: bytes | BinaryIO) -> Export:
    """Raises `NotAnExport`, as may the reading of any of its events later."""
    try:
        text = _as_utf8(io.BytesIO(content) if isinstance(content, bytes) else content)
        document = msgspec.json.decode(text, type=_Document)
        fields = {
            name: _decode(raw)
            for name, raw in msgspec.structs.asdict(document).items()
            if name != "events" and 0 < len(raw) <= _MOST_BYTES_A_FIELD
        }
    except msgspec.ValidationError:
        fields = {}
    except (ValueError, RecursionError) as error:
        raise NotAnExport(f"it is not whole JSON ({error})") from None
    if fields.get("format") != FORMAT:
        raise NotAnExport(f'it has no "format": "{FORMAT}"')
    if fields.get("format_version") not in FORMAT_VERSIONS:
        raise NotAnExport(
            f"this Tabletale reads formats up to {FORMAT_VERSIONS[-1]}, and the file has another"
        )
    if len(document.receipt) > _MOST_BYTES_A_FIELD:
        raise NotAnExport("its `receipt` is longer than any that Tabletale signs")
    try:
        export = msgspec.convert({**fields, "events": []}, Export)
    except msgspec.ValidationError as error:
        raise NotAnExport(str(error)) from None
    return replace(export, events=_Events(_split(document.events)))


def _as_utf8(file: BinaryIO) -> bytearray:
    too_big = NotAnExport(f"it is over {MOST_FILE_BYTES // 2**20} MiB, which no export is")
    if file.seekable():
        if file.seek(0, io.SEEK_END) > MOST_FILE_BYTES:
            raise too_big
        file.seek(0)
    text, chunk = bytearray(), file.read(_CHUNK_BYTES)
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))()
    while chunk:
        text += decoder.decode(chunk).encode()
        if len(text) > MOST_FILE_BYTES:
            raise too_big
        chunk = file.read(_CHUNK_BYTES)
    decoder.decode(b"", final=True)
    return text


def _split(events: msgspec.Raw) -> list[msgspec.Raw]:
    seen = count(1)

    class Counted(msgspec.Struct):
        # msgspec would apply a `max_length` only once it had built the whole list.
        def __post_init__(self) -> None:
            if next(seen) > MOST_EVENTS:
                raise NotAnExport(f"it has over {MOST_EVENTS:,} events, which no session has")

    try:
        msgspec.json.decode(events, type=list[Counted])
    except ValueError:
        raise NotAnExport("its `events` are not a list of objects") from None
    return msgspec.json.decode(events, type=list[msgspec.Raw])
