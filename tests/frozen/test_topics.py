"""A name that a log may hold never disappears. `--update-stored` only ever adds to the list."""

from pathlib import Path

from domain import games
from domain.table.vocabulary import vocabulary_of

STORED = Path(__file__).with_name("topics.txt")
OF_EVERY_TABLE = ("domain.table.", "domain.mechanics.ballot")


def declared():
    """Events and commands as `game.Name`, or as `table.Name` where every table has them."""
    return {
        f"{'table' if each.__module__.startswith(OF_EVERY_TABLE) else slug}.{name}"
        for slug in games.slugs()
        for vocabulary in [vocabulary_of(games.load(slug))]
        for name, each in (vocabulary.events | vocabulary.commands).items()
        if name not in ("SessionOpened", "open")
    } | {"table.SessionOpened", "table.open"}


def test_no_topic_has_disappeared():
    assert set(STORED.read_text().split()) - declared() == set()


def test_every_topic_is_in_the_stored_list(compare_stored):
    every = declared().union(STORED.read_text().split())
    compare_stored(STORED, "".join(f"{each}\n" for each in sorted(every)))
