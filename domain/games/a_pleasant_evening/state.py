from domain.core import Line, Listed, Passage, State, Text, Value, replace
from domain.mechanics.clock import Clocks

HOURS = 6
FIRST_HOUR = 6
BALANCED = HOURS // 2
CLOSE_FROM = 5
CLOSE_BONUS = 1
SUCCESS_FROM = 5

CLOCK = "evening"


class Phase(Listed):
    EVENT = "event", "something comes up"
    PLAN = "plan", "making a plan"
    AFTERMATH = "aftermath", "how it turns out"


class Result(Listed):
    FELL_ASLEEP = "fell_asleep", "it was all too restful, and midnight finds everyone asleep."
    BECAME_PARTY = "became_party", "it was a party. Things were said, and will never be forgiven."
    PLEASANT_EVENING = "pleasant_evening", "against all odds, the evening was quite nice."


class Leaning(Listed):
    REVELRY = "revelry", "revelry", "it might become a party"
    SLEEP = "sleep", "sleep", "everyone might nod off"


class Mark(Listed):
    PLUS = "plus"
    MINUS = "minus"


class Upset(Value, frozen=True):
    """An event that threatens the calm."""

    text: Line
    leaning: Leaning


class Plan(Value, frozen=True):
    """What the guests mean to do. `roles` is by seat."""

    text: Line
    at_best: Line
    at_worst: Line
    roles: dict[int, Line]


class Effort(Value, frozen=True):
    """One seat's roll for its part in a plan."""

    seat: int
    face: int
    bonus: int

    @property
    def total(self) -> int:
        return self.face + self.bonus

    @property
    def succeeds(self) -> bool:
        return self.total >= SUCCESS_FROM

    @property
    def reading(self) -> Text:
        roll = f"{self.face} + {self.bonus} for being close" if self.bonus else f"{self.face}"
        return f"{roll}, needing {SUCCESS_FROM}"


class Hour(Value, frozen=True):
    """One segment of the Clock, filled in as it is played."""

    host: int
    upset: Upset | None = None
    close: tuple[int, ...] = ()
    plan: Plan | None = None
    efforts: tuple[Effort, ...] = ()
    mark: Mark | None = None
    aftermath: Passage | None = None

    @property
    def successes(self) -> int:
        return sum(effort.succeeds for effort in self.efforts)


class Evening(State, frozen=True, kw_only=True):
    """A game of A Pleasant Evening. The last of `hours` is the one being played."""

    phase: Phase = Phase.EVENT
    clocks: Clocks = {}
    hours: tuple[Hour, ...] = ()

    @property
    def hour(self) -> Hour:
        return self.hours[-1]

    @property
    def majority(self) -> int:
        return self.seats // 2 + 1

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(hour.mark for hour in self.hours if hour.mark)

    @property
    def pluses(self) -> int:
        return self.marks.count(Mark.PLUS)

    @property
    def minuses(self) -> int:
        return self.marks.count(Mark.MINUS)

    def with_hour(self, hour: Hour) -> "Evening":
        return replace(self, hours=(*self.hours[:-1], hour))


def time_of(hour: int) -> Text:
    """When an hour starts, counting the hours from 0."""
    return f"{FIRST_HOUR + hour} p.m."
