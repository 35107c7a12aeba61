"""Nothing was changed, dropped, moved or added: neither an event nor a word."""

from typing import Any

import msgspec

from domain.core.prose import Words, digests_in
from services.audit.flaw import Flaw, reading
from services.log import records
from services.log.export import Export, ExportHead

_DELETIONS = ("table.WordsStruck", "table.WordsErased")
_SALT_LENGTH = 32
"""Fixed, or the start of a passage could be moved into its salt unnoticed."""


def record_of(event: dict[str, Any]) -> bytes:
    return records.canonical({k: v for k, v in event.items() if k not in ("salt", "hash", "words")})


def check_chain(export: Export, expect: ExportHead | None) -> None:
    previous, has_ended = records.GENESIS, False
    for version, event in enumerate(export.events, start=1):
        with reading(version):
            if event["version"] != version:
                raise Flaw(version, "this event is missing or out of place")
            previous = records.link(previous, event["salt"], record_of(event))
            if event["hash"] != previous:
                raise Flaw(version, "the event does not match its hash")
            if version == 1 and (event["data"]["session"], event["data"]["game"]) != (
                export.id,
                export.game,
            ):
                raise Flaw(version, "the file names another session or game than its first event")
            has_ended |= event["topic"] in (f"{export.game}.GameEnded", "table.Abandoned")
    last = len(export.events)
    for head in filter(None, (export.head, expect)):
        if head.version > last:
            raise Flaw(last + 1, f"the log stops here, and should reach version {head.version}")
        if head.version < 1 or export.events[head.version - 1]["hash"] != head.hash:
            raise Flaw(max(head.version, 1), "the event’s hash is not the one expected")
    if export.head.version < last:
        raise Flaw(export.head.version + 1, "this event comes after the log’s head")
    if not has_ended:
        raise Flaw(last + 1, "the log stops before the game’s end")


def check_words(export: Export) -> None:
    deleted: set[str] = set()
    for version, event in enumerate(export.events, start=1):
        with reading(version):
            if event["topic"] in _DELETIONS:
                deleted.update(event["data"]["digests"])
    for version, event in enumerate(export.events, start=1):
        with reading(version):
            brought = set(digests_in(event["command"]))
            passages = msgspec.convert(event["words"], list[Words])
            if any(
                each != Words.of(each.text, each.salt) or len(each.salt) != _SALT_LENGTH
                for each in passages
            ):
                raise Flaw(version, "a passage does not match its digest")
            present = {each.digest for each in passages}
            if present - brought:
                raise Flaw(version, "a passage was added that the command did not bring")
            if brought - present - deleted:
                raise Flaw(version, "a passage is missing, and no strike or erasure is logged")
