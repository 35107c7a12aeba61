"""Many commits as the rows that they write. A row's fields are its table's columns, in order."""

from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec import Struct

from services.ports import Commit, Credential, Head, Receipt


class EventRow(Struct):
    originator_id: str
    originator_version: int
    topic: str
    state: str


class WordsRow(Struct):
    session: str
    version: int
    digest: str
    salt: str
    text: str


class Deletion(Struct):
    session: str
    digest: str


class HeadRow(Struct):
    """The database adds `position`, which is that of the event at `version`."""

    session: str
    game: str
    app: str | None
    status: str
    version: int
    waiting_on: str
    due_at: int | None

    @classmethod
    def of(cls, head: Head) -> Self:
        waiting = msgspec.json.encode(head.waiting_on).decode()
        return cls(
            head.session, head.game, head.app, head.status, head.version, waiting, head.due_at
        )


class Batch(Struct):
    events: list[EventRow]
    words: list[WordsRow]
    credentials: list[Credential]
    receipts: list[Receipt]
    deletions: list[Deletion]
    heads: list[HeadRow]

    @classmethod
    def of(cls, commits: Sequence[Commit]) -> Self:
        return cls(
            [
                EventRow(each.session, row.version, row.topic, row.state.decode())
                for each in commits
                for row in each.rows
            ],
            [
                WordsRow(each.session, each.rows[0].version, words.digest, words.salt, words.text)
                for each in commits
                for words in each.words
            ],
            [credential for each in commits for credential in each.credentials],
            [each.receipt for each in commits if each.receipt],
            [Deletion(each.session, digest) for each in commits for digest in each.deleted],
            [HeadRow.of(each.head) for each in commits if each.head],
        )
