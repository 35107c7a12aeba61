"""Sealed bids of Hours, which clear marks."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, Text, ask, known, put, replace, secret
from domain.core.sentences import count, listing, who
from domain.games.hammer_of_the_earth.reckoning import mark_responsibility
from domain.games.hammer_of_the_earth.state import HOURS, REST, Bid, Cause, Expedition, Marks, Phase
from domain.mechanics import ballot, clock, flow


class ProposeRest(Command[Expedition], frozen=True):
    """Ask to stop and clear marks, at a cost in Hours. More than half of the living must agree."""

    button = "Propose a rest"
    refusal = "The living may rest once after each obstacle, with no obstacle, vote or rest open."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Expedition]) -> None:
        living = play.state.living
        question = f"Shall the Outriders rest, as {who(play.seat)} asks?"
        ballot.seek_consent(
            play, REST, question, living, needs=len(living) // 2 + 1, proposer=play.seat
        )


class RestBid(Event[Expedition], frozen=True):
    """An Outrider sealed a bid."""

    seat: int
    hours: Annotated[int, secret("seat")]
    marks: Annotated[Marks, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Expedition) -> Expedition:
        return replace(
            state, bids=put(state.bids, self.seat, Bid(self.seat, self.hours, self.marks))
        )

    def tell(self) -> Text:
        hours = "" if known(self.hours) is None else f" of {count(self.hours, 'Hour')}"
        return f"{who(self.seat)} seals a bid{hours}."


class BidRest(Command[Expedition], frozen=True):
    """Say in secret how long you would rest, and clear one mark for each Hour.

    The group loses only the longest bid. Whoever made it takes Responsibility for each Hour beyond
    the next longest.
    """

    hours: Annotated[int, ask("For how many Hours would you rest?")]
    marks: Annotated[
        Marks,
        ask("How many marks do you clear from each trait? One in all for each Hour that you bid."),
    ] = {}

    button = "Seal your bid"
    refusal = "Each living Outrider bids once in a rest."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(RestBid(play.seat, self.hours, self.marks))
        if not play.state.yet_to_bid:
            take_rest(play)


class RestTaken(Event[Expedition], frozen=True):
    """The bids were shown, and the group rested for the highest. Both maps are by seat."""

    bids: dict[int, int]
    cleared: dict[int, Marks]

    @property
    def hours(self) -> int:
        return max(self.bids.values())

    def apply(self, state: Expedition) -> Expedition:
        for seat, marks in self.cleared.items():
            state = state.marking(seat, {trait: -number for trait, number in marks.items()})
        leg = replace(state.legs[-1], rested=self.hours)
        return replace(state, bids={}, legs=(*state.legs[:-1], leg))

    def tell(self) -> Text:
        bids = "; ".join(
            f"{who(seat)} bid {hours}, and clears {tally(self.cleared[seat])}"
            for seat, hours in self.bids.items()
        )
        rest = (
            f"The rest lasts {count(self.hours, 'Hour')}"
            if self.hours
            else "Nobody stops after all"
        )
        return f"{rest}. {bids}."


def tally(marks: Marks) -> Text:
    return listing(f"{number} from {trait.label}" for trait, number in marks.items() if number)


def take_rest(play: Play[Expedition]) -> None:
    bids = [play.state.bids[seat] for seat in play.state.living]
    play.emit(
        RestTaken({bid.seat: bid.hours for bid in bids}, {bid.seat: bid.marks for bid in bids})
    )
    top, *others = sorted(bids, key=lambda bid: bid.hours, reverse=True)
    lead = top.hours - (others[0].hours if others else 0)
    clock.tick(play, HOURS, -top.hours, "the rest")
    mark_responsibility(play, top.seat, lead, Cause.OVERSLEPT)
    flow.start_phase(play, Phase.ROLLING)
