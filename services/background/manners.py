"""What makes a bot good company: it speaks in its scenes, and answers only what has happened."""

from itertools import islice, takewhile
from typing import Any

from msgspec import structs

from domain.core import Beat, Command, Cue, Offer
from domain.mechanics.ballot import BallotClosed, Vote
from domain.table.history import Entry
from domain.table.narration import Narrated
from domain.table.pace import BotsWavedOn
from domain.table.session import Session

_RECENT = 300
_TURNS_EACH = 2
"""A scene has been played once it has this much story for each seat."""
_STORY = (Beat.STORY, Beat.TURNING_POINT, Beat.KEEPSAKE)


class Manners:
    """A reading of the latest events. It uses only what every seat has seen happen."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._recent = list(islice(reversed(session.entries), _RECENT))
        self._in_game = [entry for entry in self._recent if not entry.step.of_table]
        self._chapter = list(takewhile(lambda e: e.event.beat is not Beat.CHAPTER, self._in_game))
        """Latest first, like the others."""

    @property
    def is_waved_on(self) -> bool:
        since_a_move = takewhile(lambda entry: entry.step.of_table, self._recent)
        return any(isinstance(entry.event, BotsWavedOn) for entry in since_a_move)

    @property
    def bots_run(self) -> int:
        """How many commands bots have sent since a person last did."""
        return sum(1 for _ in takewhile(_is_a_bots, (e for e in self._recent if e.command)))

    def owes_a_line(self, seat: int) -> bool:
        """Once in each scene that it is in or has opened, and again when a person has spoken."""
        game, opening = self._session.now.game, self._in_game[len(self._chapter) :][:1]
        scene = getattr(game, "scene", None)
        opened_it = bool(opening) and opening[0].by == seat
        is_in_it = seat in getattr(scene, "cast", ())
        if not (opened_it or is_in_it) or not self._session.rules.may_narrate(game, seat):
            return False
        lines = [entry for entry in self._chapter if isinstance(entry.event, Narrated)]
        if all(entry.by != seat for entry in lines):
            return True
        return is_in_it and not _is_a_bots(lines[0])

    def fitting(self, moves: list[tuple[int, Offer]]) -> list[tuple[int, Offer]]:
        refused = self._refused()
        return [
            (seat, offer)
            for seat, offer in moves
            if offer.command not in refused and self._has_its_cue(seat, offer)
        ]

    def aimed(
        self, command: Command[Any], seat: int, moves: list[tuple[int, Offer]]
    ) -> Command[Any]:
        """An answer to a deed is turned on whoever did it."""
        if command.bot_cue is not Cue.DEED or "seat" not in command.__struct_fields__:
            return command
        turned = (structs.replace(command, seat=doer) for doer in self._doers(type(command), seat))
        offers = [offer for n, offer in moves if n == seat and offer.command is type(command)]
        return next((c for c in turned if any(not o.objections(c) for o in offers)), command)

    def _has_its_cue(self, seat: int, offer: Offer) -> bool:
        if offer.command.bot_cue is Cue.SCENE_PLAYED:
            told = sum(entry.event.beat in _STORY for entry in self._chapter)
            return told >= _TURNS_EACH * len(self._session.now.table.seats)
        if offer.command.bot_cue is Cue.DEED:
            targets = offer.schema()["properties"].get("seat", {}).get("enum")
            return any(not targets or n in targets for n in self._doers(offer.command, seat))
        return True

    def _doers(self, answer: type[Command[Any]], seat: int) -> list[int]:
        """The other seats that have written something since the last such answer, latest first."""
        kind_of = self._session.command_behind
        since = takewhile(lambda entry: type(kind_of(entry.version)) is not answer, self._chapter)
        return [e.by for e in since if e.is_worded and e.by is not None and e.by != seat]

    def _refused(self) -> set[type[Command[Any]]]:
        """The proposals that have had a no, with nothing but more of those since."""
        refused: set[type[Command[Any]]] = set()
        failed: set[int] = set()
        for entry in self._in_game:
            if isinstance(entry.event, BallotClosed):
                if entry.event.carried is not False:
                    break
                failed.add(self._session.entries[entry.event.ballot - 1].cause)
            if entry.command and not isinstance(entry.command, Vote):
                if entry.version not in failed:
                    break
                refused.add(type(entry.command))
        return refused


def _is_a_bots(entry: Entry) -> bool:
    return entry.by is not None and entry.by < len(entry.seats) and entry.seats[entry.by].bot
