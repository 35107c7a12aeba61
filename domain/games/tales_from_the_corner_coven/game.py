from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from domain.core import Event, Game, Offer, OneOf, Play, Value, optional, who
from domain.games.tales_from_the_corner_coven import introductions, ritual, temptations
from domain.games.tales_from_the_corner_coven.about import ABOUT
from domain.games.tales_from_the_corner_coven.aims import merit
from domain.games.tales_from_the_corner_coven.board import board, roll_of_the_coven
from domain.games.tales_from_the_corner_coven.guide import GUIDE, advice
from domain.games.tales_from_the_corner_coven.samples import SAMPLES
from domain.games.tales_from_the_corner_coven.state import (
    Coven,
    Fate,
    Phase,
    Reroll,
    Result,
    Temptation,
)
from domain.games.tales_from_the_corner_coven.telling import telling
from domain.mechanics import ballot, dice, flow, story
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """The figures of one day and night."""

    cats_holding_firm: int
    items_forgotten: int
    powers_used_by_day: int
    powers_used_at_midnight: int
    items_used: int
    rerolls_succeeded: int


class Rules(Game[Coven]):
    about = ABOUT
    mechanics = (ballot, dice, flow, story)
    rule_modules = (introductions, ritual, temptations)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    board = staticmethod(board)
    keepsake = staticmethod(roll_of_the_coven)
    telling = staticmethod(telling)

    def offers(self, state: Coven, seat: int) -> Iterator[Offer]:
        if seat not in state.cats:
            yield Offer(introductions.CreateCat)
        elif state.phase is Phase.ENEMY and not state.ballots:
            yield Offer(introductions.ProposeEnemy)
        elif state.phase is Phase.COVEN and seat not in state.circle:
            bodegas = OneOf({host: state.cats[host].bodega for host in state.everyone})
            joining = Offer(ritual.PresentItem, host=None if state.circle else optional(bodegas))
            if seat in state.forgetful:
                joining = joining.asking(
                    text="You forgot your item. What was it meant to do, and how do you cover?"
                )
            yield joining
        elif seat == state.turn:
            yield from _on_turn(state)

    def react(self, play: Play[Coven], event: Event[Any]) -> None:
        if isinstance(event, BallotClosed) and event.carried and play.state.proposal:
            play.emit(introductions.EnemyChosen(play.state.proposal))
            flow.start_phase(play, Phase.INTRODUCTIONS, chapter="The Cats of the block")
            flow.pass_turn(play, 0)

    def fates(self, state: Coven) -> dict[int, Fate]:
        return {
            each.seat: Fate.HELD_FIRM if each.is_resisted else Fate.DISTRACTED
            for each in state.settled
            if each.at_midnight
        }

    def measures(self, state: Coven) -> Measures:
        powered = [each for each in state.settled if Reroll.POWER in each.rerolls]
        return Measures(
            cats_holding_firm=len(state.firm),
            items_forgotten=len(state.forgetful),
            powers_used_by_day=sum(not each.at_midnight for each in powered),
            powers_used_at_midnight=sum(each.at_midnight for each in powered),
            items_used=sum(Reroll.ITEM in each.rerolls for each in state.settled),
            rerolls_succeeded=sum(each.is_resisted for each in state.settled if each.rerolls),
        )

    def asked(self, state: Coven, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.ENEMY and not state.ballots else waiting


def _on_turn(state: Coven) -> Iterator[Offer]:
    if state.temptation:
        yield from _tempted(state, state.temptation)
    elif state.target is not None:
        yield Offer(temptations.Tempt).labelled(f"Tempt {who(state.target)}")
    elif state.phase is Phase.INTRODUCTIONS:
        yield Offer(introductions.IntroduceCat)
    else:
        yield Offer(ritual.NarrateEnding).labelled(state.closing_question)


def _tempted(state: Coven, temptation: Temptation) -> Iterator[Offer]:
    stake = (
        "Failing takes you out of the ritual."
        if temptation.at_midnight
        else "Failing makes you forget your ritual item."
    )
    if not temptation.rolls:
        odds = (
            f"That is {temptation.lure - 1} in 6." if temptation.lure > 1 else "It cannot be done."
        )
        yield Offer(temptations.Resist).described(
            f"Roll a die, and get under {temptation.lure}. {odds} {stake}"
        )
    elif temptation.is_resisted:
        yield Offer(temptations.Thwart)
    else:
        has_power = state.reroll_open_to(temptation.seat) is Reroll.POWER
        cat = state.cats[temptation.seat]
        reroll = Offer(temptations.UsePower if has_power else temptations.UseItem)
        reroll = reroll.labelled(f"Reroll with {cat.power if has_power else cat.item}")
        yield reroll.weighing(0.05 if temptation.lure == 1 else 20 if temptation.at_midnight else 1)
        yield Offer(temptations.GiveIn).described(f"Accept the roll, and spend nothing. {stake}")


GAME = Rules()
