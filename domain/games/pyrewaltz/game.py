from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Offer, OneOf, Play, Value, labelled
from domain.games.pyrewaltz import encounters, pilots, rounds
from domain.games.pyrewaltz.about import ABOUT
from domain.games.pyrewaltz.board import board, dance_card
from domain.games.pyrewaltz.encounters import (
    EncounterEnded,
    FinishingMoveCalled,
    FrameEncounter,
    GiveEpilogue,
    OpeningWon,
    PhaseShifted,
)
from domain.games.pyrewaltz.guide import GUIDE, advice
from domain.games.pyrewaltz.rounds import DescribeExchange, RecountTension, RollRound
from domain.games.pyrewaltz.samples import SAMPLES
from domain.games.pyrewaltz.state import (
    MEMORIES,
    Duel,
    Encounter,
    Epilogue,
    Fate,
    Flourish,
    Phase,
    Pilot,
    Result,
)
from domain.games.pyrewaltz.telling import telling
from domain.games.pyrewaltz.zones import Form, Opening
from domain.mechanics import ballot, dice, flow, scenes, story
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one duel. What nobody won or survived is null."""

    rounds: int
    ties: int
    encounters: int
    encounter_winners: Annotated[
        tuple[int | None, ...],
        labelled(
            "Seat that won an encounter, counting from 0", length="Encounters decided or drawn"
        ),
    ]
    survivor: Annotated[int | None, labelled("Survivor’s seat, counting from 0")]
    survivor_phase: Annotated[Form | None, labelled("Survivor’s phase")]
    first_loser_survived: bool | None


class Rules(Game[Duel]):
    about = ABOUT
    mechanics = (ballot, dice, flow, scenes, story)
    rule_modules = (encounters, pilots, rounds)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    board = staticmethod(board)
    keepsake = staticmethod(dance_card)
    telling = staticmethod(telling)

    def offers(self, state: Duel, seat: int) -> Iterator[Offer]:
        match state.phase:
            case Phase.PILOTS if not state.ballots:
                if seat not in state.notecards:
                    yield Offer(pilots.CreateCharacter)
                elif state.notecards[seat].face_up:
                    yield _revision(state.notecards[seat].pilot)
                    yield Offer(pilots.CreateCharacter).labelled("Answer everything afresh")
            case Phase.BETWEEN_ENCOUNTERS if seat == state.turn:
                yield Offer(FrameEncounter)
            case Phase.ENCOUNTER:
                yield from _in_encounter(state, seat)
            case Phase.EPILOGUE if seat in state.owing_epilogue:
                unasked = [each.value for each in Epilogue if each not in state.epilogues(seat)]
                yield Offer(GiveEpilogue, **dict.fromkeys(unasked))

    def react(self, play: Play[Duel], event: Event[Any]) -> None:
        if isinstance(event, BallotClosed) and event.carried:
            for seat in play.state.everyone:
                play.emit(pilots.MechLaunched(seat, play.state.notecards[seat].pilot))
            opener, _ = dice.roll_off(
                play, play.state.everyone, "the opening", sides=Form.MECH.sides
            )
            play.emit(OpeningWon(opener))
            _await_encounter(play, opener)

    def settle(self, play: Play[Duel]) -> None:
        state = play.state
        if state.phase is Phase.EPILOGUE and not state.owing_epilogue:
            flow.end(play, Result.ONE_STANDING if len(state.dead) == 1 else Result.BOTH_FELL)
        elif state.shifting and not state.exchange and not state.remembering:
            _shift(play)

    def fates(self, state: Duel) -> dict[int, Fate]:
        return {
            seat: Fate.FELL if seat in state.dead else Fate(f"survived_as_{die.form}")
            for seat, die in state.dice.items()
        }

    def asked(self, state: Duel, waiting: Sequence[int]) -> Iterable[int]:
        may_revise = state.phase is Phase.PILOTS and len(state.notecards) == state.seats
        may_roll = state.phase is Phase.ENCOUNTER and not state.remembering
        return () if (may_revise or may_roll) and not state.ballots else waiting

    def measures(self, state: Duel) -> Measures:
        winners = tuple(each.winner for each in state.encounters)
        survivor = state.rival(state.dead[0]) if len(state.dead) == 1 else None
        first_winner = winners[0] if winners else None
        return Measures(
            rounds=state.rounds,
            ties=state.ties,
            encounters=len(winners),
            encounter_winners=winners,
            survivor=survivor,
            survivor_phase=None if survivor is None else state.dice[survivor].form,
            first_loser_survived=None
            if first_winner is None
            else state.rival(first_winner) not in state.dead,
        )


def _revision(pilot: Pilot) -> Offer:
    offer = Offer(pilots.RevisePilot)
    asked = offer.schema()["properties"]
    return offer.asking(
        **{
            field: (
                f"{asked[field]['description']}. Leave it blank to keep “{getattr(pilot, field)}”."
            )
            for field in pilot.__struct_fields__
        }
    )


def _in_encounter(state: Duel, seat: int) -> Iterator[Offer]:
    if exchange := state.exchange:
        if exchange.seat == seat:
            flourish = OneOf(Flourish) if exchange.opening is Opening.EXPLOIT else None
            yield Offer(DescribeExchange, flourish=flourish).labelled(exchange.opening.label)
    elif state.owes_memory(seat):
        yield Offer(RecountTension).labelled(MEMORIES[state.dice[seat].form])
    elif not state.remembering:
        yield Offer(RollRound)


def _shift(play: Play[Duel]) -> None:
    state = play.state
    shifting, forms = state.shifting, tuple(state.dice[seat].form for seat in state.everyone)
    for rival in map(state.rival, shifting):
        move = state.notecards[rival].pilot.finishing_move(forms[rival])
        play.emit(FinishingMoveCalled(rival, move))
    play.emit(*(PhaseShifted(seat, forms[seat].beneath) for seat in shifting))

    beaten = play.state.dead or shifting
    winner = state.rival(beaten[0]) if len(beaten) == 1 else None
    play.emit(EncounterEnded(Encounter(winner, forms)))
    scenes.cut(play)
    if play.state.dead:
        flow.start_phase(play, Phase.EPILOGUE)
    else:
        _await_encounter(play, state.rival(state.opener if winner is None else winner))


def _await_encounter(play: Play[Duel], framer: int) -> None:
    flow.start_phase(play, Phase.BETWEEN_ENCOUNTERS)
    flow.pass_turn(play, framer)


GAME = Rules()
