from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Name, Options, Passage, State, Value, secret
from domain.mechanics.ballot import Ballots
from domain.mechanics.lists import Own
from domain.mechanics.timer import Timers

SECONDS = {1: 60, 2: 30, 3: 15, 4: 5}
"""The length of a turn, by round."""

WORKPLACE, THROWDOWN, SLIPS = "workplace", "throwdown", "slips"
PITCH, REBUTTAL = "pitch", "rebuttal"


class Phase(Listed):
    WORKPLACE = "workplace", "the workplace"
    INTRODUCTIONS = "introductions"
    CONNECTIONS = "connections"
    INCIDENT = "incident", "the incident"
    PITCHING = "pitching"
    SLIPS = "slips", "the secret slips"
    COIN = "coin", "Greg’s coin"
    CLOCKING_OUT = "clocking_out"


class Result(Listed):
    WINNER_WENT_HOME = "winner_went_home", "the room’s favourite goes home early."
    RUNNER_UP_WENT_HOME = "runner_up_went_home", "the coin overrules the room: a runner-up is free."
    NOBODY_WENT_HOME = "nobody_went_home", "everyone works to the end of the shift."


class Fate(Listed):
    WENT_HOME = "went_home", "went home early"
    STAYED = "stayed", "finished the shift"


class Workplace(Listed):
    THEME_PARK = "theme_park", "a theme park"
    CALL_CENTRE = "call_centre", "a corporate call centre"
    FAST_FOOD = "fast_food", "a fast-food joint"
    DRAGON_SLAYERS = "dragon_slayers", "a guild of dragon slayers"
    SUPERHERO_HEADQUARTERS = "superhero_headquarters", "a superhero team’s headquarters"
    ESPIONAGE_AGENCY = "espionage_agency", "an international espionage agency"


class Incident(Listed):
    """The first five faces of a d6. On the sixth, the opener makes one up."""

    NATURAL_DISASTER = "natural_disaster", "a natural disaster"
    SUPERNATURAL = "supernatural", "a supernatural occurrence"
    CONFESSION = "confession", "a melodramatic confession"
    CONFRONTATION = "confrontation", "a heated confrontation"
    ANIMAL = "animal", "an unexpected animal"


class Angle(Listed):
    RANT = "rant", "rant", "air a grievance about whoever made your day worse"
    GUSH = "gush", "gush", "relive a wonderful moment, and what may come of it"
    DISH = "dish", "dish", "pass on a rumour or a scandal"
    THROWDOWN = "throwdown", "throwdown", "accuse a colleague to their face"


class BreakRoomOptions(Options, frozen=True, kw_only=True):
    """Which ending the table plays."""

    coin_ending: Annotated[
        bool,
        Meta(
            title="Play with Greg’s coin",
            description="The winner goes home only on heads. Tails hands the coin to whoever came"
            " next, so nobody may get away.",
        ),
    ] = False


class Employee(Value, frozen=True):
    """One seat's character, and what they said about the job."""

    name: Name
    initial: str
    statement: Line


class Connection(Value, frozen=True):
    """How one employee knows another."""

    seat: int
    toward: int
    text: Line


class Speech(Value, frozen=True):
    """One seat's turn. `text` is null until it is sent, or if it was spoken aloud."""

    round: int
    seat: int
    action: Angle
    target: int | None
    text: Passage | None = None
    timed_out: bool = False


class FoldedSlip(Value, frozen=True):
    """One secret vote in the hat."""

    round: int
    seat: int
    choice: Annotated[int, secret("seat")]


class Standing(Value, frozen=True):
    """The votes that one seat got, round by round."""

    seat: int
    votes: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.votes)

    @property
    def working(self) -> str:
        return f"{self.total} ({' + '.join(map(str, self.votes))})"


class BreakRoom(State, frozen=True, kw_only=True):
    """A game of Break Room. `ineligible` holds the seats that lost a throwdown this round."""

    options: BreakRoomOptions
    phase: Phase = Phase.WORKPLACE
    ballots: Ballots = ()
    timers: Timers = ()
    proposed: Workplace | Own | None = None
    workplace: Workplace | Own | None = None
    employees: dict[int, Employee] = {}
    connections: tuple[Connection, ...] = ()
    must_invent: bool = False
    incident: Incident | Own | None = None
    round: int = 0
    speeches: tuple[Speech, ...] = ()
    ineligible: tuple[int, ...] = ()
    hat: tuple[FoldedSlip, ...] = ()
    standings: tuple[Standing, ...] = ()
    released: int | None = None
    parting_line: Line | None = None
    throwdowns_won_by_accuser: int = 0
    rebuttals_timed_out: int = 0
    coin_flips: int = 0

    @property
    def opener(self) -> int:
        return min(self.employees, key=lambda seat: (self.employees[seat].initial, seat))

    @property
    def speech(self) -> Speech:
        """The turn that was declared last."""
        return self.speeches[-1]

    @property
    def rivals(self) -> tuple[int, int]:
        """The accuser and the accused of the throwdown under way."""
        assert self.speech.target is not None
        return self.speech.seat, self.speech.target

    @property
    def timing(self) -> str | None:
        """What the timer is running for, if it is."""
        return self.timers[0].purpose if self.timers else None

    @property
    def ranking(self) -> list[int]:
        return [standing.seat for standing in self.standings if standing.total]

    @property
    def next_connections(self) -> list[int]:
        """Whom the next connection may reach: someone new, or else the opener."""
        reached = {self.opener, *(connection.toward for connection in self.connections)}
        return [seat for seat in self.everyone if seat not in reached] or [self.opener]
