"""Giving a present, what it ruins, and taking stock afterwards."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, put, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.van_goghs_ear.state import ROUNDS, Exchange, Gift, Phase, Verdict
from domain.mechanics import flow


class GiftGiven(Event[Exchange], frozen=True):
    """A present changed hands, at a price. `gift` is its index."""

    seat: int
    receiver: int
    gift: int
    what: Line
    is_regift: bool
    cost: Passage | None

    tension = 1

    def apply(self, state: Exchange) -> Exchange:
        hands = state.gifts[self.gift].hands if self.is_regift else (self.seat,)
        return state.with_gift(self.gift, Gift(self.what, (*hands, self.receiver)))

    def tell(self) -> Text:
        kind = "a second-hand present" if self.is_regift else "a present"
        giving = f"{who(self.seat)} gives {who(self.receiver)} {kind}: {self.what}."
        return f"{giving} The price: {self.cost}." if self.cost else giving


class PossessionRuined(Event[Exchange], frozen=True):
    """A giver's prized possession did not survive their generosity."""

    seat: int
    possession: Text

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, bereft=(*state.bereft, self.seat))

    def tell(self) -> Text:
        return f"That is the end of what {who(self.seat)} prized most: {self.possession}."


class GiftRuined(Event[Exchange], frozen=True):
    """A giver spoiled a present that they had been given."""

    seat: int
    gift: int
    what: Line
    given_by: int

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Exchange) -> Exchange:
        return state.with_gift(self.gift, replace(state.gifts[self.gift], ruined=True))

    def tell(self) -> Text:
        return f"In doing so, {who(self.seat)} ruins {who(self.given_by)}’s gift: {self.what}."


class GiveGift(Command[Exchange], frozen=True):
    """Give something that they would adore, at a dreadful cost to yourself.

    For a finer tragedy, ruin your prized possession or a present that you were given.
    """

    gift: Annotated[Line, ask("What could you lay hands on that they would adore?")] | None = None
    regift: (
        Annotated[int, ask("Which of the presents that you were given do you pass on?")] | None
    ) = None
    cost: Annotated[Passage, ask("What did you have to give up for it?")] | None = None
    ruins_possession: Annotated[bool, ask("Is that the end of your prized possession?")] = False
    ruins: Annotated[
        tuple[int, ...], ask("Does it ruin any of the presents that you were given?")
    ] = ()

    button = "Give a gift"
    refusal = "A gift is given on your own turn."

    def decide(self, play: Play[Exchange]) -> None:
        state, seat = play.state, play.seat
        index = len(state.gifts) if self.regift is None else self.regift
        what = self.gift or state.gifts[index].what
        play.emit(
            GiftGiven(
                seat, state.receiver_from(seat), index, what, self.regift is not None, self.cost
            )
        )
        if self.ruins_possession:
            play.emit(PossessionRuined(seat, state.characters[seat].possession.label))
        for ruined in self.ruins:
            gift = state.gifts[ruined]
            play.emit(GiftRuined(seat, ruined, gift.what, gift.hands[-2]))
        _move_on(play, state.receiver_from(seat))


def _move_on(play: Play[Exchange], receiver: int) -> None:
    givings, seats = play.state.givings, play.state.seats
    if givings == ROUNDS * seats:
        flow.start_phase(play, Phase.REFLECTION)
        flow.pass_turn(play, None)
        return
    if givings == seats:
        flow.start_phase(play, Phase.GIVING, chapter="Returning the favour")
    flow.pass_turn(play, receiver)


class Reflected(Event[Exchange], frozen=True):
    """A seat took stock of the damage."""

    seat: int
    verdict: Verdict
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, verdicts=put(state.verdicts, self.seat, self.verdict))

    def tell(self) -> Text:
        ahead = "nobody" if self.verdict.ahead is None else who(self.verdict.ahead)
        view = f"{ahead} came out ahead, and {who(self.verdict.greatest_sacrifice)} gave up most"
        return saying(f"As {player(self.seat)} sees it, {view}", self.text)


class Reflect(Command[Exchange], frozen=True):
    """Give your view of how it all turned out. Someone comes out ahead if most of you name them."""

    ahead: Annotated[int | None, ask("Who, if anyone, has done well out of this?")]
    greatest_sacrifice: Annotated[int, ask("Whose gift cost them dearest?")]
    text: (
        Annotated[Passage, ask("Is anybody happier for it? Will any of these presents get used?")]
        | None
    ) = None

    button = "Take stock"
    refusal = "Each player takes stock once, after the last gift."

    def decide(self, play: Play[Exchange]) -> None:
        play.emit(Reflected(play.seat, Verdict(self.ahead, self.greatest_sacrifice), self.text))
