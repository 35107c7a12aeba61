"""One session: what each seat may send, and what a command would cause."""

import weakref
from collections.abc import Iterable, Iterator
from copy import copy
from functools import partial
from itertools import chain, tee
from typing import Any, Self, cast

from domain.core import Command, Game, Kind, Offer
from domain.core.chance import Chance, commitment
from domain.core.command import tag_of
from domain.core.offer import find_offer
from domain.core.play import Journal, Step
from domain.core.refusal import Forbidden, Illegal
from domain.mechanics import ballot
from domain.table import (
    agents,
    consent,
    editing,
    entropy,
    erasure,
    expiry,
    lobby,
    pace,
    people,
    publicity,
    safety,
    seats,
    votes,
    wording,
)
from domain.table.history import History, Moment
from domain.table.narration import Narrate
from domain.table.play import Decision, TableCommand, TablePlay
from domain.table.turns import Turns, TurnTracker
from domain.table.vocabulary import SERVICE_COMMANDS, vocabulary_of

_NOT_PLAYING = {
    "lobby": ("not_started", "The game has not started yet."),
    "paused": ("paused", "Play is paused. Any seat may resume it."),
    "ended": ("ended", "The game is over."),
}


class Session(History):
    def __init__(self, id: str, rules: Game[Any], seed: str) -> None:
        self.vocabulary = vocabulary_of(rules)
        super().__init__(rules, self.vocabulary.state)
        self.id = id
        self.seed = seed
        self._start_caches()

    def _start_caches(self) -> None:
        # They refer back weakly, so that a session is freed as soon as it is dropped.
        me = self._weakly = cast(Session, weakref.proxy(self))
        self._last_offers: tuple[Moment, dict[int, Iterator[Offer]]] = (Moment(), {})
        self._last_waiting: tuple[Moment, list[int]] = (Moment(), [0])
        self.tracker = TurnTracker(me, partial(Session.game_waits_on, me))

    @property
    def turns(self) -> Turns:
        return self.tracker.now()

    def snapshot(self) -> Self:
        still = super().snapshot()
        still._start_caches()
        return still

    def advance_to(self, later: Self) -> None:
        """Takes over a snapshot of this session to which more events were added."""
        vars(self).update(vars(later))
        self._start_caches()

    def offers(self, seat: int, now: int | None = None) -> list[Offer]:
        """`now` is by default the time of the last event."""
        in_game = () if self.now.table.seats[seat].is_empty else self.game_offers(self.now, seat)
        every = chain(in_game, self._table_offers(seat, now or self.entries[-1].at))
        return [offer for offer in every if not offer.is_empty]

    def game_offers_now(self, seat: int) -> list[Offer]:
        return list(self._offers_at(self.now, seat))

    def _offers_at(self, moment: Moment, seat: int) -> Iterator[Offer]:
        """One move needs them to find who is awaited, for each view, and to judge the next."""
        before, offers = self._last_offers
        if before.game is not moment.game or before.table is not moment.table:
            self._last_offers = (moment, offers := {})
        if seat not in offers:
            offers[seat] = tee(Session.game_offers(self._weakly, moment, seat), 1)[0]
        return copy(offers[seat])

    def game_offers(self, moment: Moment, seat: int) -> Iterator[Offer]:
        game = moment.game
        if game is not None and moment.status == "paused":
            yield from (each for each in self.rules.offers(game, seat) if each.command.while_paused)
        if game is None or moment.status != "playing":
            return
        ballots = (wording.game_ballot(self, terms) for terms in ballot.open_in(game))
        yield from ballot.offers(ballots, seat, lambda why: self.rules.odds(game, why))
        yield from self.rules.offers(game, seat)
        if self.rules.may_narrate(game, seat):
            yield Offer(Narrate)

    def table_votes(self, seat: int) -> Iterator[Offer]:
        ballots = (wording.table_ballot(self, terms) for terms in consent.live_ballots(self.now))
        for offer in ballot.offers(ballots, seat, lambda _: 1):
            yield offer.of_kind(Kind.TABLE).described(wording.of_people(offer.description))

    def steady_offers(self, seat: int) -> Iterator[Offer]:
        """The table's offers that follow from its own state and the status alone."""
        every = chain(
            lobby.offers(self, seat) if self.now.status == "lobby" else (),
            entropy.offers(self, seat),
            safety.offers(self),
            consent.offers(self, seat),
            seats.offers(self, seat),
            erasure.offers(),
            pace.offers(self, seat),
            people.offers(self, seat),
            publicity.offers(self, seat),
            editing.offers(self, seat),
        )
        return self._not_the_games(every)

    def shared_offers(self) -> Iterator[Offer]:
        """Those that name a version, and are the same for every seat."""
        every = chain(safety.x_card(self), consent.rewind(self))
        return self._not_the_games(every)

    def strikes(self, seat: int) -> Iterator[Offer]:
        return erasure.strike(self, seat)

    def shared_strike(self) -> Offer | None:
        """An offer that reads as every seat's own does, if there is one. It judges no command."""
        return erasure.strike_of_public_words(self)

    def amendments(self, seat: int) -> Iterator[Offer]:
        return self._not_the_games(editing.amend(self, seat))

    def passing_offers(self, seat: int, now: int) -> Iterator[Offer]:
        """The rest, which any move may change."""
        reminders = pace.reminders(self, seat, self.waiting_on(self.now), now)
        if self.turns.asked(self.now) == [seat]:
            reminders = (each for each in reminders if each.command is not pace.Nudge)
        return self._not_the_games(chain(votes.offers(self, seat), reminders))

    def _table_offers(self, seat: int, now: int) -> Iterator[Offer]:
        yield from self.table_votes(seat)
        yield from self.steady_offers(seat)
        yield from self.amendments(seat)
        yield from self.shared_offers()
        yield from self.strikes(seat)
        yield from self.passing_offers(seat, now)

    def _not_the_games(self, offers: Iterator[Offer]) -> Iterator[Offer]:
        """A game that had a command's name before tables did keeps it."""
        own = self.vocabulary.own_commands
        return (offer for offer in offers if tag_of(offer.command) not in own)

    def game_waits_on(self, moment: Moment) -> list[int]:
        """It takes every seat's offers to find, so the last answer is kept."""
        before, waiting = self._last_waiting
        if before.game is not moment.game or before.table is not moment.table:
            waiting = self._game_waits_on(moment)
            self._last_waiting = (moment, waiting)
        return waiting

    def _game_waits_on(self, moment: Moment) -> list[int]:
        if moment.status == "lobby":
            return [moment.table.host]
        if moment.reveals:
            return list(moment.reveals.awaited)
        if moment.game is None or moment.status != "playing":
            return []
        declared = self.rules.waiting_on(moment.game)
        if declared is not None:
            return list(declared)
        return [seat for seat in moment.game.everyone if _moves_game(self._offers_at(moment, seat))]

    def waiting_on(self, moment: Moment) -> list[int]:
        voters = (seat for terms in consent.live_ballots(moment) for seat in terms.waiting)
        return sorted({*self.game_waits_on(moment), *voters})

    def decide(
        self,
        seat: int | None,
        command: Command[Any],
        at: int,
        chance: Chance | None = None,
        *,
        is_services: bool = False,
    ) -> Decision:
        """Changes nothing. `seat` is None for the service's own commands.

        `is_services` with a seat is a stand-in's move, which may be for a player who has left.
        """
        return self._decide(
            seat, votes.as_stored_today(self, seat, command), at, chance, may_stand_in=is_services
        )

    def decide_as_logged(self, seat: int | None, command: Command[Any], at: int) -> Decision:
        """Takes a command in the very form given, and a stand-in's for a seat that is empty."""
        return self._decide(seat, command, at, None, may_stand_in=True, is_logged=True)

    def _decide(
        self,
        seat: int | None,
        command: Command[Any],
        at: int,
        chance: Chance | None,
        *,
        may_stand_in: bool = False,
        is_logged: bool = False,
    ) -> Decision:
        if isinstance(command, lobby.Open):
            asked = entropy.committing(0, command.entropy_commitment, command.reveal_seconds)
            paced = [pace.PaceSet(command.pace)] if command.pace else []
            events = (self._opening(command), *asked, *paced, *agents.declaring(0, command.agent))
            return Decision(command, 0, at, [Step(each, of_table=True) for each in events])
        if is_logged and seat is not None and isinstance(command, pace.Nudge):
            # Whom the table asks may be refined in a later release, so an audit does not ask again.
            find_offer(pace.reminders(self, seat, self.waiting_on(self.now), at), command)
            of_table = True
        else:
            of_table = self._admit(seat, votes.as_offered(command), at, may_stand_in)
        by = None if isinstance(command, TableCommand) and command.anonymous else seat

        def open_chance() -> Chance:
            return chance or Chance(self.seed, weakly.state.entropy, self.draws)

        journal = Journal(self.version, at, by, open_chance)
        journal.turn_length = self.now.table.pace.milliseconds if self.now.table.pace else 0
        play = TablePlay(self, journal, consent.react)
        # The journal holds `open_chance`, and a cycle would keep the session until a collection.
        weakly: TablePlay = weakref.proxy(play)
        if of_table:
            command.decide(play)
            seats.close_once_carried(play)
            votes.settle(play, command)
        else:
            game = play.game()
            command.decide(game)
            if not game.state.result:
                self.rules.settle(game)
        if not journal.steps:
            raise AssertionError(f"{command} caused no event")
        if journal.unclaimed_draws:
            raise AssertionError(f"{command} used chance and recorded no event for it")
        for step in journal.steps:
            self.vocabulary.check_declared(step.event)
        if isinstance(command, (lobby.Join, seats.Claim)):
            by = journal.steps[0].event.concerns
        return Decision(command, by, at, journal.steps)

    def record(self, decision: Decision, hashes: Iterable[str]) -> None:
        command: Command[Any] | None = decision.command
        for step, hash in zip(decision.steps, hashes, strict=False):
            self.add(step, decision.at, decision.by, command, hash)
            command = None

    def _opening(self, command: lobby.Open) -> lobby.SessionOpened:
        if self.version:
            raise Illegal("not_offered", "This table is open already.")
        return self.vocabulary.session_opened(
            self.id,
            self.rules.about.slug,
            commitment(self.seed),
            command.name,
            command.title,
            command.entropy,
            command.options,
        )

    def _admit(self, seat: int | None, command: Command[Any], at: int, may_stand_in: bool) -> bool:
        """Refuses a command that fits no offer. Otherwise says whether it is for the table."""
        if isinstance(command, SERVICE_COMMANDS):
            return True
        if seat is None or not 0 <= seat < len(self.now.table.seats):
            raise Forbidden("watcher", "Watchers follow the game. Only seats send commands.")
        if isinstance(command, TableCommand):
            self._admit_to_table(seat, command, at)
            return True
        if isinstance(command, ballot.Vote) and any(
            terms.id == command.ballot for terms in consent.live_ballots(self.now)
        ):
            find_offer(self.table_votes(seat), command)
            return True
        if self.now.reveals:
            raise Illegal("not_started", "The game begins in a moment, once the shuffle is done.")
        if self.now.status != "playing" and not (
            self.now.status == "paused" and command.while_paused
        ):
            raise Illegal(*_NOT_PLAYING[self.now.status])
        if self.now.table.seats[seat].is_empty and not (may_stand_in and self._is_missed(seat)):
            raise Illegal("away", "You have left the table. Take your seat back to play on.")
        if (due := expiry.next_timer(self.now)) and due.deadline <= at:
            raise Illegal("time_up", "Time is up.")
        find_offer(self.game_offers_now(seat), command)
        return False

    def _is_missed(self, seat: int) -> bool:
        in_a_vote = any(seat in terms.waiting for terms in ballot.open_in(self.now.game))
        return in_a_vote or self.now.table.seats[seat].person in self.silent

    def _admit_to_table(self, seat: int, command: TableCommand, at: int) -> None:
        if command.host_only and seat != self.now.table.host:
            raise Forbidden("host_only", "Only the host may do that.")
        is_early_start = isinstance(command, lobby.Start) and self.now.status == "lobby"
        if is_early_start and (objection := lobby.objection_to_start(self, self.now.table)):
            raise Illegal("cannot_start", objection)
        find_offer(self._table_offers(seat, at), command)


def _moves_game(offers: Iterable[Offer]) -> bool:
    return any(offer.kind is Kind.GAME and not offer.is_empty for offer in offers)
