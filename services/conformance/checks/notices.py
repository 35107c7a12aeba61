"""Notices are one a turn, and tell nothing that a watcher may not know.

That who is asked depends on no secret is part of the search in `secrets`.
"""

from collections.abc import Iterator
from itertools import groupby, repeat
from typing import Any

from domain.core import Command, Prose
from domain.core.prose import seal
from domain.table import safety
from domain.table.pace import Nudge
from domain.table.play import Decision
from domain.table.session import Session
from domain.table.state import Colour
from services import system
from services.conformance.check import Problems, one_game, some_games
from services.conformance.playthrough import Playthrough
from services.conformance.secrecy.decisions import after, as_it_was
from services.notices.notice import Notice, notices_of

_SIGNALS: tuple[Command[Any], ...] = (
    safety.XCard(topic=Prose("spiders")),
    safety.Pause(),
    safety.TrafficLight(Colour.RED),
    safety.FastForward(),
    safety.AddLine(Prose("spiders")),
    safety.AddVeil(Prose("spiders")),
)
_POSITIONS_TRIED = 5


@some_games
def each_turn_makes_one_notice(played: Playthrough) -> Problems:
    whole = played.session
    session, told, of_the_session = Session(whole.id, whole.rules, whole.seed), set[int](), []
    for _, entries in groupby(whole.entries, key=lambda entry: entry.cause):
        decision = as_it_was(list(entries))
        notices, was_playing = _notices(session, decision), session.now.game is not None
        session.record(decision, repeat(""))
        of_the_session += [each.type for each in notices if each.seat is None]
        seats = sorted(each.seat for each in notices if each.seat is not None)
        asked = set(session.turns.asked(session.now))
        if seats != sorted(asked - told if was_playing else asked) and session.now.game:
            yield f"In {session.now.game.phase}, notices do not go to just the seats newly asked."
        if not set(seats) <= set(session.waiting_on(session.now)):
            yield "A notice names a seat that a watcher does not see the table wait on."
        told = asked
    if of_the_session != ["session.started", "session.ended"]:
        yield f"A whole game makes the notices {of_the_session}."


@one_game
def no_notice_tells_of_a_safety_signal(played: Playthrough) -> Problems:
    for session in _sample(played):
        at = session.entries[-1].at
        for seat in range(played.setup.seats):
            for signal in _SIGNALS:
                decision = session.decide(seat, seal(signal, system.random_hex)[0], at)
                if _notices(session, decision):
                    yield f"{type(signal).__name__} causes a notice."
            paused = after(session, session.decide(seat, safety.Pause(), at))
            if _notices(paused, paused.decide(seat, safety.Resume(), at)):
                yield "Resuming causes a notice."


@one_game
def a_nudge_reaches_only_who_is_asked(played: Playthrough) -> Problems:
    for session in _sample(played):
        for seat in range(played.setup.seats):
            if any(offer.command is Nudge for offer in session.offers(seat)):
                notices = _notices(session, session.decide(seat, Nudge(), session.entries[-1].at))
                others = [each for each in session.turns.asked(session.now) if each != seat]
                if [each.seat for each in notices] != others:
                    yield "A nudge does not go to just the other seats that are asked."
                if not others:
                    yield "A nudge is offered that would reach nobody."


def _sample(played: Playthrough) -> Iterator[Session]:
    playing = [each.session for each in played.positions if each.session.now.status == "playing"]
    yield from playing[:: max(1, len(playing) // _POSITIONS_TRIED)]


def _notices(session: Session, decision: Decision) -> list[Notice]:
    moment = session.after(decision.steps)
    return notices_of(session.now, decision, moment, session.tracker.after(decision, moment))
