"""Each pilot's answers, which both players must be comfortable with."""

from typing import Annotated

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
    """Gives your seven words and three answers, which stay hidden until both sets are in."""

    dream: Annotated[Word, ask("An adjective: what was your latest dream like?")]
    admired: Annotated[Word, ask("An adjective: what is best in the person across the table?")]
    weapon: Annotated[Word, ask("If your most recent failure were a weapon, which would it be?")]
    promise: Annotated[Word, ask("An adjective: what sort of promise did you make most recently?")]
    validation: Annotated[Word, ask("A noun: what tells you that you matter?")]
    plant: Annotated[Word, ask("Which flower or plant is strong in the way that you are?")]
    ideal: Annotated[Word, ask("A noun: what do you stand for?")]
    faction: Annotated[Line, ask("What would your pilot’s side see in ashes?")]
    kindler: Annotated[Line, ask("Your Kindler made a fighter of you. Tell us about them.")]
    threat: Annotated[Line, ask("What could put that fire out?")]

    button = "Create your pilot"
    refusal = "Each seat answers once, and again only if the answers are voted down."

    def decide(self, play: Play[Duel]) -> None:
        pilot = Pilot(
            self.dream,
            self.admired,
            self.weapon,
            self.promise,
            self.validation,
            self.plant,
            self.ideal,
            self.faction,
            self.kindler,
            self.threat,
        )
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
