"""Each pilot's answers, which both players must be comfortable with."""

from typing import Annotated

from msgspec import structs

from domain.core import Beat, Command, Event, Play, player, put, replace, secret, who
from domain.core.prose import Line, Text, Word, ask
from domain.games.pyrewaltz.state import COMFORT, Duel, Notecard, Pilot
from domain.games.pyrewaltz.zones import Form
from domain.mechanics import ballot


class CharacterCreated(Event[Duel], frozen=True):
    """A seat wrote its ten answers, face down."""

    seat: int
    pilot: Annotated[Pilot, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        return replace(
            state, notecards=put(state.notecards, self.seat, Notecard(self.seat, self.pilot))
        )

    def tell(self) -> Text:
        return f"{player(self.seat)} writes their answers."


class PilotRevealed(Event[Duel], frozen=True):
    """A seat's answers were turned face up."""

    seat: int
    pilot: Pilot

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        notecard = Notecard(self.seat, self.pilot, face_up=True)
        return replace(state, notecards=put(state.notecards, self.seat, notecard))

    def tell(self) -> Text:
        move = self.pilot.finishing_move(Form.HUMAN)
        return (
            f"{player(self.seat)} shows {self.pilot.mech}, whose move is “{move}”."
            f" {self.pilot.background}"
        )


class CreateCharacter(Command[Duel], frozen=True):
    """Make your pilot.

    Seven words about you, the player, name your Mech and its finishing move. Your rival sees
    nothing until both of you have answered.
    """

    dream: Annotated[
        Word,
        ask(
            "Your Mech’s name begins with this. Which adjective fits the last dream that you"
            " recall?"
        ),
    ]
    admired: Annotated[
        Word,
        ask(
            "For your finishing move: which adjective fits what you like best in the other player?"
        ),
    ]
    weapon: Annotated[
        Word,
        ask(
            "For your finishing move: if your most recent failure were a weapon, which would it be?"
        ),
    ]
    promise: Annotated[
        Word, ask("For your finishing move: which adjective fits your most recent promise?")
    ]
    validation: Annotated[
        Word, ask("For your finishing move: which noun names what makes you feel that you matter?")
    ]
    plant: Annotated[
        Word,
        ask("For your finishing move: which flower or plant is strong in the way that you are?"),
    ]
    ideal: Annotated[
        Word, ask("Your Mech’s name ends with this. Which noun names what you stand for?")
    ]
    faction: Annotated[
        Line, ask("Your pilot fights for one side of a war. What does that side want to burn down?")
    ]
    kindler: Annotated[
        Line,
        ask("Someone first lit your pilot’s fighting spirit: their Kindler. Who was it, and why?"),
    ]
    threat: Annotated[Line, ask("What could put your pilot’s fighting spirit out?")]

    button = "Create your pilot"
    refusal = "Each of you answers once, and again only if the answers are voted down."

    def decide(self, play: Play[Duel]) -> None:
        _hand_in(play, Pilot(**structs.asdict(self)))


class RevisePilot(Command[Duel], frozen=True):
    """Change only the answers that jarred. Those left blank are kept, and you both vote again."""

    dream: Annotated[Word, ask("Your last dream, in one word")] | None = None
    admired: Annotated[Word, ask("What you like in the other player, in one word")] | None = None
    weapon: Annotated[Word, ask("Your last failure as a weapon, in one word")] | None = None
    promise: Annotated[Word, ask("Your last promise, in one word")] | None = None
    validation: Annotated[Word, ask("What makes you feel that you matter, in one word")] | None = (
        None
    )
    plant: Annotated[Word, ask("Your strength as a plant, in one word")] | None = None
    ideal: Annotated[Word, ask("What you stand for, in one word")] | None = None
    faction: Annotated[Line, ask("What your pilot’s side would burn")] | None = None
    kindler: Annotated[Line, ask("Who lit your pilot’s spirit")] | None = None
    threat: Annotated[Line, ask("What could put it out")] | None = None

    button = "Change some answers"
    refusal = "Answers are changed after one of you has said no to them."

    def decide(self, play: Play[Duel]) -> None:
        changes = {field: text for field, text in structs.asdict(self).items() if text}
        _hand_in(play, replace(play.state.notecards[play.seat].pilot, **changes))


def _hand_in(play: Play[Duel], pilot: Pilot) -> None:
    play.emit(CharacterCreated(play.seat, pilot))
    if len(play.state.notecards) == play.state.seats:
        for seat, notecard in sorted(play.state.notecards.items()):
            if not notecard.face_up:
                play.emit(PilotRevealed(seat, notecard.pilot))
        question = "Are you happy to play with all of these answers?"
        ballot.seek_consent(play, COMFORT, question, play.state.everyone)


class MechLaunched(Event[Duel], frozen=True):
    """A pilot that both seats are comfortable with took the field."""

    seat: int
    pilot: Pilot

    beat = Beat.CAST

    def apply(self, state: Duel) -> Duel:
        return state.named(self.seat, self.pilot.mech)

    def tell(self) -> Text:
        return f"{player(self.seat)} pilots {who(self.seat)}. {self.pilot.background}"
