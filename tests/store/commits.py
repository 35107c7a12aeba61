"""Commits for tests of the store alone, whose events need only look like events."""

from uuid import uuid4

import msgspec

from domain.core.prose import Words
from services.ports import Commit, StoredRow


def hash_at(version):
    return f"{version:064x}"


def commit(session, version, texts=(), deleted=(), follows=None):
    record = {"version": version, "at": "", "by": 0, "topic": "", "schema": 1, "command": None}
    record |= {"draws": [], "data": {"digests": deleted}}
    state = msgspec.json.encode({"record": record, "salt": "", "hash": hash_at(version)})
    row = StoredRow(version, "table.WordsErased" if deleted else "table.Narrated", state)
    words = [Words.of(text, uuid4().hex) for text in texts]
    return Commit(session, [row], words, deleted, follows=follows or hash_at(version - 1))
