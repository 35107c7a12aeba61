from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled, plain_list
from domain.core.sentences import count, listing, sentence, who
from domain.games.summer_break import building, siege
from domain.games.summer_break.about import ABOUT
from domain.games.summer_break.aims import merit
from domain.games.summer_break.board import board
from domain.games.summer_break.guide import GUIDE, advice
from domain.games.summer_break.offers import offers
from domain.games.summer_break.samples import SAMPLES
from domain.games.summer_break.state import DANGER, FORT, Danger, Phase, Result, Summer, Trait
from domain.games.summer_break.telling import telling
from domain.mechanics import ballot, clock, dice, flow, lists
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one summer."""

    danger: Danger | None
    fort_traits: Annotated[
        tuple[Trait, ...], labelled("Trait of the Fort", length="Traits that the Fort had")
    ]
    turns: int
    specials: int
    repairs: int
    fort_hp: Annotated[int, labelled("Fort’s final HP")]
    danger_hp: Annotated[int, labelled("Danger’s final HP")]


class Rules(Game[Summer]):
    about = ABOUT
    mechanics = (ballot, clock, dice, flow)
    rule_modules = (building, siege)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Summer]) -> None:
        state = play.state
        if state.phase is Phase.KIDS and len(state.kids) == state.seats:
            flow.start_phase(play, Phase.FORT)
        elif state.danger_acted and state.move and not state.contest:
            siege.fight(play, state.move)

    def react(self, play: Play[Summer], event: Event[Any]) -> None:
        fort, points = play.state.proposal, play.state.points
        if fort and isinstance(event, BallotClosed) and event.carried:
            play.emit(building.FortBuilt(fort))
            danger = lists.roll_on(play, Danger, "the Danger")
            order = dice.roll_off(play, play.state.everyone, "turn order")
            play.emit(building.DangerAppeared(danger, tuple(order)))
            clock.start(play, FORT, clock.Clock("The Fort’s HP", fort.hp, fort.hp, peril=-1))
            clock.start(
                play, DANGER, clock.Clock(f"{sentence(danger.label)}’s HP", points, points, peril=1)
            )
            flow.start_phase(play, Phase.SIEGE)
            flow.pass_turn(play, play.state.defender)

    def asked(self, state: Summer, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.FORT and not state.ballots else waiting

    def measures(self, state: Summer) -> Measures:
        hp = {name: each.value for name, each in state.clocks.items()}
        traits = state.fort.traits if state.fort else ()
        return Measures(
            state.danger,
            traits,
            state.turns,
            state.specials,
            sum(state.repairs.values()),
            hp.get(FORT, 0),
            hp.get(DANGER, 0),
        )

    def keepsake(self, state: Summer) -> Iterator[Widget]:
        if state.danger:
            names = (_inscription(state, seat) for seat in sorted(state.kids))
            yield plain_list("Scratched into the Fort’s door", names)


def _inscription(state: Summer, seat: int) -> Text:
    deeds = ["was here"]
    if hits := state.hits.get(seat):
        deeds.append(f"landed {count(hits, 'hit')} on {state.foe.label}")
    if repairs := state.repairs.get(seat):
        deeds.append(f"made {count(repairs, 'repair')}")
    return f"{who(seat)}, aged {state.kids[seat].age}, {listing(deeds)}"


GAME = Rules()
