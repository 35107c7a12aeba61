"""Erased words are gone from the bytes of the files."""

import asyncio
import re
from contextlib import closing
from random import Random

import pytest

from api import wiring
from infra import migrations
from infra.batch import MOST_DELETIONS, Batch
from tests.store.commits import commit
from tests.support.servers import eventually
from tests.support.stores import connect, everything_stored, sql


def digests_of(*commits):
    return [words.digest for each in commits for words in each.words]


def marks_in(content):
    return set(re.findall(rb"<(\w+)>", content)) & {b"a", b"b", b"c", b"d", b"kept"}


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/log.db"


def test_passages_interleaved_with_others_leave_no_copy(url, store):
    random = Random(1)
    texts = {
        who: [f"<{who}>" + f" é <{who}>" * random.choice([0, 3, 9, 30, 600]) for _ in range(600)]
        for who in ("a", "b", "c", "d", "kept")
    }
    mixed = [text for each in texts.values() for text in each]
    random.shuffle(mixed)
    said = commit("s", 1, mixed)
    asyncio.run(store.commit(said))
    for version, who in enumerate("abcd", start=2):
        assert who.encode() in marks_in(everything_stored(url))
        digests = [each.digest for each in said.words if each.text.startswith(f"<{who}>")]
        asyncio.run(store.commit(commit("s", version, deleted=digests)))
        assert who.encode() not in marks_in(everything_stored(url))
    left = asyncio.run(store.read("s", 0))[1]
    assert sorted(each.text for each in left) == sorted(texts["kept"])


def test_a_long_erasure_takes_the_lock_in_slices_and_outlives_a_crash(url, store):
    said = commit("s", 1, ["<a>"] * (5 * MOST_DELETIONS))
    asyncio.run(store.commit(said))
    # All that a node stores before it can die.
    store.database.append(Batch.of([commit("s", 2, deleted=digests_of(said))]))
    assert sql(url, "SELECT count(*) FROM tabletale_words") == [(4 * MOST_DELETIONS,)]
    asyncio.run(store.finish_erasures())
    assert not marks_in(everything_stored(url))
    assert sql(url, "SELECT * FROM tabletale_erasures") == []


def test_sqlite_finds_the_words_to_delete_by_their_index(sqlite_url):
    steps = {}
    with wiring.open_store(sqlite_url) as store:
        for session, passages in (("short", 10), ("long", 5_000)):
            said, counted = commit(session, 1, ["Words."] * passages), []
            store.database.append(Batch.of([said]))
            with store.database.datastore.get_connection(commit=True) as connection:
                connection._sqlite_conn.set_progress_handler(lambda c=counted: c.append(1), 1)
            store.database.append(Batch.of([commit(session, 2, deleted=digests_of(said)[:10])]))
            steps[session] = len(counted)
    assert 0 < steps["long"] < 2 * steps["short"]


def test_sqlite_erases_beside_a_reader_and_clears_its_files_once_that_has_gone(sqlite_url, caplog):
    said = commit("s", 1, ["<a>"])
    with wiring.open_store(sqlite_url) as store, closing(connect(sqlite_url)) as backup:
        asyncio.run(store.commit(said))
        backup.execute("BEGIN").execute("SELECT * FROM tabletale_words").fetchall()
        asyncio.run(store.commit(commit("s", 2, deleted=digests_of(said))))
        asyncio.run(store.commit(commit("other", 1)))
        assert asyncio.run(store.read("s", 0))[1] == []
        assert "erased words stay" in caplog.text
        backup.rollback()
        eventually(lambda: not marks_in(everything_stored(sqlite_url)))


def store_as_release_1(url, monkeypatch, texts):
    said = commit("s", 1, texts)
    with monkeypatch.context() as release_1:
        release_1.setattr(migrations, "STEPS", migrations.STEPS[:1])
        with wiring.open_store(url):
            pass
    rows = (f"('s', 1, '{each.digest}', '{each.salt}', '{each.text}')" for each in said.words)
    sql(url, f"INSERT INTO tabletale_words VALUES {', '.join(rows)}")
    return said


def test_an_upgrade_clears_the_copies_that_release_1_left_in_sqlite(sqlite_url, monkeypatch):
    store_as_release_1(sqlite_url, monkeypatch, ["<kept>", "<a>", "<kept>"])
    with closing(connect(sqlite_url)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("DELETE FROM tabletale_words WHERE text = '<a>'")
    assert marks_in(everything_stored(sqlite_url)) == {b"a", b"kept"}
    with wiring.open_store(sqlite_url) as store:
        asyncio.run(store.finish_erasures())
        assert marks_in(everything_stored(sqlite_url)) == {b"kept"}


def test_postgres_samples_no_words_and_a_full_vacuum_leaves_none_in_its_files(
    postgres, monkeypatch
):
    url, samples = postgres.new_database(), "SELECT pg_stats::text FROM pg_stats"
    regret = "What I should not have said."
    said = store_as_release_1(url, monkeypatch, [regret] * 50)
    [(oid,)] = sql(url, "SELECT oid FROM pg_database WHERE datname = current_database()")

    def files():
        sql(url, "CHECKPOINT")
        return b"".join(each.read_bytes() for each in postgres.folder.glob(f"data/base/{oid}/*"))

    sql(url, "ANALYZE tabletale_words")
    assert regret in str(sql(url, samples))
    assert regret.encode() in files()
    with wiring.open_store(url) as store:
        assert regret not in str(sql(url, samples))
        sql(url, "ANALYZE tabletale_words")
        assert regret not in str(sql(url, samples))
        asyncio.run(store.commit(commit("s", 1, deleted=digests_of(said))))
    sql(url, "VACUUM FULL tabletale_words, pg_statistic")
    assert regret.encode() not in files()
