from domain.core import Line, Listed, Name, State, Text, Value, listing, replace
from domain.mechanics.story import Answers

FULL_POOL = 5
SUCCESS = 6
EPILOGUE = "epilogue"


class Phase(Listed):
    HEIRS = "heirs", "the heirs"
    MEETING = "meeting", "the meeting"
    DANCE = "dance", "the dance"
    TRUST = "trust", "the partner’s answer"
    ASSASSINATION = "assassination", "the assassination"
    BATTLEFIELD = "battlefield", "the battlefield"
    DUEL = "duel", "the duel"
    RECKONING = "reckoning", "the reckoning"
    EPILOGUE = "epilogue", "the epilogue"


class Result(Listed):
    RIVAL_KILLED = "rival_killed", "the blow lands, and one House has no heir."
    RIVAL_CAPTURED = (
        "rival_captured",
        "the blow lands, and one heir leaves as the other’s prisoner.",
    )
    RIVAL_ESCAPED = "rival_escaped", "the blow lands, and the victor looks the other way."
    STRIKER_AT_MERCY = (
        "striker_at_mercy",
        "the blow fails, and the striker is at the other’s mercy.",
    )


class Fate(Listed):
    PREVAILED = "prevailed", "won the duel"
    KILLED = "killed", "was killed"
    CAPTURED = "captured", "was taken prisoner"
    ESCAPED = "escaped", "was beaten, and let go"
    AT_MERCY = "at_mercy", "was left at the rival’s mercy"


class Heir(Value, frozen=True):
    """One seat's heir, and their House."""

    name: Name
    pronouns: Name
    house: Name
    house_detail: Line
    planet: Name
    allure: Line
    finery: Line


class Impression(Value, frozen=True):
    """What an heir has heard of the other, and what draws them."""

    rumour: Line
    attraction: Line


class Arrival(Value, frozen=True):
    """What an heir brings to the second act."""

    terrain: Name
    change: Line


class Roll(Value, frozen=True):
    """The roll that ended an act."""

    seat: int
    faces: tuple[int, ...]

    @property
    def succeeded(self) -> bool:
        return SUCCESS in self.faces

    @property
    def favoured(self) -> int:
        """The roller with a 6, and otherwise the other seat."""
        return self.seat if self.succeeded else other_than(self.seat)

    @property
    def reading(self) -> Text:
        if not self.faces:
            return "With no dice in the pool, there is no 6"
        return f"The pool shows {listing(self.faces)}: {'a' if self.succeeded else 'no'} 6"


def other_than(seat: int) -> int:
    return 1 - seat


class Rivalry(State, frozen=True, kw_only=True):
    """A game of Swords by Starlight. `turn` is the Lead, or the seat that owes an answer."""

    phase: Phase = Phase.HEIRS
    heirs: dict[int, Heir] = {}
    impressions: dict[int, Impression] = {}
    arrivals: dict[int, Arrival] = {}
    pool: int = 0
    rolls: tuple[Roll, ...] = ()
    guilty: int | None = None
    verdict: Result | None = None
    answers: Answers = ()

    @property
    def needs_lead(self) -> bool:
        return self.phase in (Phase.DANCE, Phase.DUEL) and self.turn is None

    def rolled(self, roll: Roll) -> "Rivalry":
        return replace(self, pool=0, rolls=(*self.rolls, roll))
