"""A small, sound game with a secret, in whose source the tests plant faults."""

from typing import Annotated

from msgspec import Meta

from domain import core
from domain.core import (
    About,
    Command,
    Event,
    Game,
    Listed,
    Offer,
    OneOf,
    PromptWidget,
    State,
    Value,
    ask,
    guide,
    put,
    replace,
    secret,
    who,
)
from domain.mechanics import dice, flow


class Phase(Listed):
    PLAYING = "playing"


class Result(Listed):
    OVER = "over", "the hands open."


class Side(Listed):
    HEADS = "heads", "heads", "the side with the face"
    TAILS = "tails"


class Options(core.Options, frozen=True, kw_only=True):
    """How the table plays."""

    in_silence: Annotated[bool, Meta(title="Play in silence")] = False


class Coin(Value, frozen=True):
    seat: int
    side: Annotated[Side, secret("seat")]


class Hands(State, frozen=True, kw_only=True):
    options: Options
    phase: Phase = Phase.PLAYING
    coins: dict[int, Coin] = {}
    guesses: dict[int, Side] = {}
    shown: str = ""


class CoinHidden(Event[Hands], frozen=True):
    """A seat hid its coin."""

    seat: int
    side: Annotated[Side, secret("seat")]
    remark: str = ""

    def apply(self, state):
        return replace(state, coins=put(state.coins, self.seat, Coin(self.seat, self.side)))

    def tell(self):
        return f"{who(self.seat)} hides a coin."


class Guessed(Event[Hands], frozen=True):
    """A seat guessed."""

    seat: int
    side: Side

    def apply(self, state):
        return replace(state, guesses=put(state.guesses, self.seat, self.side))

    def tell(self):
        return f"{who(self.seat)} guesses {self.side}."


class Hide(Command[Hands], frozen=True):
    """Hides your coin."""

    side: Annotated[Side, ask("Which way up?")]

    refusal = "You hide one coin."

    def decide(self, play):
        play.emit(CoinHidden(play.seat, self.side))


class Guess(Command[Hands], frozen=True):
    """Guesses the next coin."""

    side: Annotated[Side, ask("Which way up is it?")]

    refusal = "Guess once, when all are hidden."

    def decide(self, play):
        play.emit(Guessed(play.seat, self.side))


class Measures(Value, frozen=True):
    coins: int


class Rules(Game[Hands]):
    about = About(
        slug="hidden-coins",
        title="Hidden Coins",
        authors=("The Tabletale project",),
        summary="Hide a coin, and guess another.",
        min_seats=2,
        max_seats=3,
        min_minutes=1,
        max_minutes=2,
        complexity=1,
        genre="modern",
        tone=("light",),
        format="gmless",
        content_notes=(),
        how_to_play=("Hide, then guess.",),
        rulings=("Any order will do.",),
    )
    mechanics = (dice, flow)
    rule_modules = ()
    results = Result
    samples = {"narrate.text": ("A coin clinks.",)}
    guide = guide("You are bluffers.", ["Keep a straight face."], {"Coin": "What you hide."})

    def offers(self, state, seat):
        if seat not in state.coins:
            yield Offer(Hide)
        elif len(state.coins) == state.seats and seat not in state.guesses:
            theirs = state.coins[state.left_of(seat)]
            guess = Offer(Guess, side=OneOf(Side, "A coin has two sides."))
            yield guess.labelled(f"Guess for {who(theirs.seat)}")

    def board(self, state, viewer):
        yield PromptWidget("Coins", f"Hide a coin, then guess.{state.shown}")

    def advice(self, state, seat):
        return "Guess your neighbour’s coin." if seat in state.coins else "Hide your coin."

    def settle(self, play):
        if len(play.state.guesses) == play.state.seats:
            flow.end(play, Result.OVER)

    def measures(self, state) -> Measures:
        return Measures(len(state.coins))


GAME = Rules()
