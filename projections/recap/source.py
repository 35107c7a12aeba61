"""What both styles are made from: one viewer's knowledge of a session, and the table's edits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from domain.core import About, Event, Text, listing
from domain.core.prose import REFERENCE
from domain.table.editing import ChapterTitled, EpilogueAdded
from domain.table.history import Entry
from domain.table.session import Session
from projections.naming import Naming
from projections.outcome import outcome_of
from projections.recap.model import Progress, RecapGame
from projections.recap.pronouns import Pronouns
from projections.viewer import Viewer


class Source:
    def __init__(
        self, session: Session, viewer: Viewer, words: Mapping[str, str], since: int | None
    ) -> None:
        self.session, self.viewer, self.words, self.since = session, viewer, words, since
        game, table = session.now.game, session.now.table
        self.state = game and viewer.mask(game)
        self.naming = Naming.at(session, session.version)
        self.outcome = outcome_of(session, session.now)
        given = {**session.rules.pronouns(self.state)} if self.state else {}
        given |= {seat: text for seat, text in table.pronouns.items() if self.naming.stands(text)}
        self.pronouns = Pronouns(given, words)
        self.characters: defaultdict[int, list[Text]] = defaultdict(list)
        """Each seat's characters in the order played, as far as `events` has come."""
        self._surviving = session.surviving()
        # A rewind leaves the table's edits alone.
        self._edits = [
            entry
            for entry in (session.entries[version - 1] for version in session.worded)
            if entry.step.of_table and viewer.sees(entry)
        ]

    def events(self) -> Iterator[tuple[Entry, Event[Any], Naming]]:
        """The game's events that no rewind undid, masked, each with the names of its time."""
        naming, last = self.naming, None
        for entry in self._surviving:
            if last is None or entry.names != last.names or entry.seats is not last.seats:
                naming, last = Naming.at(self.session, entry.version), entry
                for seat in entry.names:
                    if (name := naming.character(seat)) and name not in self.characters[seat]:
                        self.characters[seat].append(name)
            if not entry.step.of_table and self.viewer.sees(entry):
                yield entry, self.viewer.mask(entry.event), naming

    def is_new(self, version: int) -> bool:
        return version > (self.since or 0)

    @cached_property
    def has_new_outcome(self) -> bool:
        then = self.session.at(min(self.since or 0, self.session.version))
        return self.outcome is not None and then.status != "ended"

    def name_of(self, seat: int) -> Text:
        """The seat's latest character, which the game may have set aside since."""
        played = self.characters[seat]
        return self.naming.character(seat) or (played[-1] if played else self.naming.player(seat))

    def titles(self) -> Iterator[ChapterTitled]:
        """Oldest first, less those that were struck or whose moment was rewound."""
        titled = [each.event for each in self._edits if isinstance(each.event, ChapterTitled)]
        versions = {entry.version for entry in self._surviving} if titled else ()
        return (t for t in titled if t.version in versions and self.naming.stands(t.title))

    def epilogues(self) -> Iterator[tuple[int, EpilogueAdded]]:
        for entry in self._edits:
            if isinstance(entry.event, EpilogueAdded) and self.is_new(entry.version):
                yield entry.version, entry.event

    def fates(self) -> dict[int, Text]:
        game = self.session.now.game
        fates = self.session.rules.fates(game) if game and game.result else {}
        return {
            seat: f"{self.name_of(seat)} {self.pronouns.of(seat, fate.label.removesuffix('.'))}."
            for seat, fate in sorted(fates.items())
        }

    def is_amended(self, text: Text) -> bool:
        amended = self.session.now.table.amended
        return bool(amended) and any(
            digest in amended and digest in self.words for digest in REFERENCE.findall(text)
        )

    def title_page(self) -> dict[str, Any]:
        """The fields of a `TitlePage`."""
        session = self.session
        return {
            "id": session.id,
            "version": session.version,
            "hash": session.entries[-1].hash,
            "since": self.since,
            "title": title_of(session),
            "game": _game(session.rules.about),
            "date": opened_on(session).date(),
            "progress": _progress(session),
            "players": tuple(map(self.naming.player, range(len(session.now.table.seats)))),
        }


def title_of(session: Session) -> Text:
    title = session.now.table.title
    stands = title and Naming.at(session, session.version).stands(title)
    return title if title and stands else session.rules.about.title


def opened_on(session: Session) -> datetime:
    return datetime.fromtimestamp(session.entries[0].at // 1000, UTC)


def _game(about: About) -> RecapGame:
    source = "" if about.source == about.title else f", from {about.source}"
    credit = (
        f"{about.title} is a game by {listing(about.authors)}{source}. This story was played with"
        " Tabletale, an unofficial referee that the game’s makers have not endorsed."
    )
    return RecapGame(about.slug, about.title, about.summary, about.authors, credit)


def _progress(session: Session) -> Progress:
    game = session.now.game
    if session.now.status == "ended":
        return "finished" if game and game.result else "abandoned"
    return "under_way" if game else "not_started"
