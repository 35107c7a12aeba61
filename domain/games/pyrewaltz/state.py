from typing import Annotated

from msgspec import field

from domain.core import EVERYONE, Audience, Line, State, Text, Word, secret
from domain.core.value import Listed, Value, put, replace
from domain.games.pyrewaltz.zones import Die, Form, Opening
from domain.mechanics.ballot import Ballots
from domain.mechanics.scenes import Scene
from domain.mechanics.story import Answers

COMFORT = "comfort"

MEMORIES = {
    Form.MECH: "When did you last come this close to breaking?",
    Form.ARMOR: "Which secrets is your pilot still keeping?",
    Form.HUMAN: "What did your rival do that you can never forgive?",
}


class Phase(Listed):
    PILOTS = "pilots"
    BETWEEN_ENCOUNTERS = "between_encounters"
    ENCOUNTER = "encounter"
    EPILOGUE = "epilogue"


class Result(Listed):
    ONE_STANDING = "one_standing", "the dance is over, and one pilot walks away from it."
    BOTH_FELL = "both_fell", "the two of them burn out together."


class Fate(Listed):
    SURVIVED_AS_MECH = "survived_as_mech", "survived with their mech whole"
    SURVIVED_AS_ARMOR = "survived_as_armor", "survived in their armour"
    SURVIVED_AS_HUMAN = "survived_as_human", "survived with nothing but their skin"
    FELL = "fell"


class Flourish(Listed):
    GLOAT = "gloat", "gloat", "rub it in"
    PREACH = "preach", "preach", "tell them what you fight for"
    GRUNT = "grunt", "grunt", "let the blow speak"


class Epilogue(Listed):
    """The closing questions. Each key is a field of `give_epilogue`."""

    CARRYING_ON = "carrying_on", "You lost the last dance. What is left of you?"
    KINDLER = "kindler", "What does your Kindler make of what you became?"
    COLLATERAL = "collateral", "What did your faction pay for the ground it gained?"
    SALVAGE = "salvage", "What did your faction save from its ruin?"


class Pilot(Value, frozen=True):
    """A seat's seven words, in the rulebook's order, and its three background answers."""

    dream: Word
    admired: Word
    weapon: Word
    promise: Word
    validation: Word
    plant: Word
    ideal: Word
    faction: Line
    kindler: Line
    threat: Line

    @property
    def mech(self) -> Text:
        return f"{self.dream} {self.ideal}"

    @property
    def background(self) -> Text:
        return (
            f"What their side would burn: {self.faction}. Their Kindler, who lit their fire:"
            f" {self.kindler}. What could put it out: {self.threat}."
        )

    def finishing_move(self, form: Form) -> Text:
        prefixes = {
            Form.MECH: "",
            Form.ARMOR: f"{self.weapon}: ",
            Form.HUMAN: f"{self.admired} {self.weapon}: ",
        }
        return f"{prefixes[form]}{self.promise} {self.validation} {self.plant}"


class Notecard(Value, frozen=True):
    """A seat's answers, face down until both sets are in."""

    seat: int
    pilot: Annotated[Pilot, secret("readers")]
    face_up: bool = False

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.face_up else self.seat


class Exchange(Value, frozen=True):
    """A round's winner, and what they have to tell."""

    seat: int
    opening: Opening


class Encounter(Value, frozen=True):
    """A finished encounter: who won it, if anyone, and the phases it was fought in, by seat."""

    winner: int | None
    forms: tuple[Form, ...]


class Duel(State, frozen=True, kw_only=True):
    """A game of Pyrewaltz. `remembered` holds the phases whose memory each seat has told."""

    phase: Phase = Phase.PILOTS
    notecards: dict[int, Notecard] = {}
    ballots: Ballots = ()
    answers: Answers = ()
    scene: Scene | None = None
    scenes: int = 0
    dice: dict[int, Die] = field(default_factory=lambda: {0: Die(), 1: Die()})
    opener: int = 0
    exchange: Exchange | None = None
    remembered: dict[int, tuple[Form, ...]] = {}
    encounters: tuple[Encounter, ...] = ()
    dead: tuple[int, ...] = ()
    rounds: int = 0
    ties: int = 0

    def rival(self, seat: int) -> int:
        return self.left_of(seat)

    def owes_memory(self, seat: int) -> bool:
        die = self.dice[seat]
        return not die.hesitations and die.form not in self.remembered.get(seat, ())

    @property
    def remembering(self) -> list[int]:
        return [seat for seat in self.everyone if self.owes_memory(seat)]

    @property
    def shifting(self) -> list[int]:
        return [
            seat
            for seat in self.everyone
            if not self.dice[seat].successes or not self.dice[self.rival(seat)].failures
        ]

    def epilogues(self, seat: int) -> list[Epilogue]:
        first, second, *_, last = (each.winner == seat for each in self.encounters)
        asked = {
            Epilogue.CARRYING_ON: not last,
            Epilogue.KINDLER: second,
            Epilogue.COLLATERAL: first,
            Epilogue.SALVAGE: not first,
        }
        return [question for question, applies in asked.items() if applies]

    @property
    def owing_epilogue(self) -> list[int]:
        told = {answer.seat for answer in self.answers}
        return [seat for seat in self.everyone if seat not in told]

    def with_die(self, seat: int, die: Die) -> "Duel":
        return replace(self, dice=put(self.dice, seat, die))
