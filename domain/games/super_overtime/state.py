from typing import Annotated

from domain.core import Event, Listed, Name, Passage, State, Text, Value, ask, put, replace
from domain.games.super_overtime.lists import Limitation, Motivation, Offence, Power, Team

OPENING_SCORE = 86
OVERTIME = 300
BASKET = 2
EXHAUSTION, PURE_FOCUS = 3, 2
OVERCHARGED_FROM, COMPELLED_FROM = 4, 5
TEAM_SIZES = {2: (2,), 3: (2, 3), 4: (2,), 5: (3,), 6: (3,)}
"""By the number of players."""


class Phase(Listed):
    TEAMS = "teams"
    HEROES = "heroes"
    DECLARING = "declaring", "declarations"
    CHECKS = "checks"
    REROLLS = "rerolls"
    CLOSING = "closing", "the GM’s call"


class Result(Listed):
    WON_ON_CLOCK = "won_on_clock", "the final is settled at the buzzer."
    WON_IN_SUDDEN_DEATH = "won_in_sudden_death", "the final is settled in sudden death."


class Fate(Listed):
    CHAMPION = "champion", "won the championship"
    RUNNER_UP = "runner_up", "lost the final"


class Place(Value, frozen=True):
    """A place on a team, and the seat that plays it."""

    seat: int
    team: Team


class Hero(Value, frozen=True):
    """A hero. Commands name them by `id`, their place in the clockwise order."""

    id: int
    seat: int
    team: Team
    name: Name
    motivation: Motivation
    power: Power
    limitation: Limitation


class Momentum(Value, frozen=True):
    """What a hero's last action carries into the next."""

    amped: bool = False
    failed: bool = False
    used_power: bool = False

    @property
    def is_emotional(self) -> bool:
        return self.amped or self.failed


class Throw(Value, frozen=True):
    """An action's dice. `dropped` is the better roll, which a Painful hero gave up."""

    faces: tuple[int, ...]
    penalty: int
    dropped: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.faces) - self.penalty

    @property
    def working(self) -> Text:
        terms = " + ".join(map(str, self.faces))
        if self.penalty:
            terms += f" − {self.penalty} for their Limitation"
        if self.dropped:
            terms += f", with a roll of {sum(self.dropped)} dropped for their Limitation"
        return terms if terms == str(self.total) else f"{self.total} ({terms})"


class Action(Value, frozen=True):
    """One hero's part in a round. Its check is either a `difficulty` or an `opponent`."""

    power: bool
    text: Passage | None = None
    difficulty: int | None = None
    opponent: int | None = None
    motivated: bool = False
    throw: Throw | None = None
    uncontrolled: bool = False
    rerolling: bool | None = None
    succeeded: bool = False

    @property
    def total(self) -> int:
        assert self.throw
        return self.throw.total

    @property
    def meets_difficulty(self) -> bool:
        return self.difficulty is not None and self.total >= self.difficulty


class Difficulty(Value, frozen=True):
    """The total that an unopposed hero needs."""

    hero: Annotated[int, ask("Which hero?")]
    level: Annotated[int, ask("What must they roll, or better?")]


class Foul(Value, frozen=True):
    """A broken rule, which costs the hero's team a point."""

    hero: Annotated[int, ask("Who fouled?")]
    offence: Annotated[Offence, ask("What did they do?")]


class Score(Value, frozen=True):
    """Both teams' points."""

    home: int = OPENING_SCORE
    away: int = OPENING_SCORE

    @property
    def leader(self) -> Team | None:
        if self.home == self.away:
            return None
        return Team.HOME if self.home > self.away else Team.AWAY

    @property
    def reading(self) -> Text:
        return f"home {self.home}, away {self.away}"

    def adding(self, team: Team, points: int) -> "Score":
        if team is Team.HOME:
            return Score(self.home + points, self.away)
        return Score(self.home, self.away + points)


class Record(Value, frozen=True):
    """How many of a hero's actions of one kind were tried, and how many succeeded."""

    tried: int = 0
    made: int = 0

    def adding(self, action: Action) -> "Record":
        return Record(self.tried + 1, self.made + action.succeeded)


class Figures(Value, frozen=True):
    """One hero's line of the box score."""

    baskets: int = 0
    fouls: int = 0
    with_power: Record = Record()
    without_power: Record = Record()

    def adding(self, action: Action) -> "Figures":
        if action.power:
            return replace(self, with_power=self.with_power.adding(action))
        return replace(self, without_power=self.without_power.adding(action))


class Final(State, frozen=True, kw_only=True):
    """A game of Super Overtime. `seconds` is null in sudden death, and `actions` is by hero."""

    phase: Phase = Phase.TEAMS
    places: tuple[Place, ...] = ()
    heroes: dict[int, Hero] = {}
    momentum: dict[int, Momentum] = {}
    score: Score = Score()
    seconds: int | None = OVERTIME
    ball: int = 0
    actions: dict[int, Action] = {}
    compelled: bool = False
    winner: Team | None = None
    last_leader: Team | None = None
    rounds: int = 0
    lead_changes: int = 0
    rerolls: int = 0
    figures: dict[int, Figures] = {}

    @property
    def order(self) -> list[int]:
        """The heroes, clockwise from the ball."""
        return [(self.ball + step) % len(self.places) for step in range(len(self.places))]

    @property
    def up_next(self) -> Hero:
        return self.heroes[self.order[len(self.actions)]]

    def empty_place(self, seat: int) -> int | None:
        places = enumerate(self.places)
        return next((n for n, place in places if place.seat == seat and n not in self.heroes), None)

    @property
    def power_choices(self) -> tuple[bool, ...]:
        """Whether the hero who is up may use their Power, may go without it, or either."""
        hero = self.up_next
        if hero.limitation is Limitation.SPORADIC:
            return (self.compelled,)
        if hero.limitation is Limitation.EMOTION_LINK and not self.momentum[hero.id].is_emotional:
            return (False,)
        return True, False

    @property
    def deciding(self) -> list[Hero]:
        """The Amped heroes who have yet to say whether they reroll."""
        return [
            self.heroes[hero]
            for hero, action in sorted(self.actions.items())
            if self.momentum[hero].amped
            and action.rerolling is None
            and not action.meets_difficulty
        ]

    def with_figures(self, hero: int, figures: Figures) -> "Final":
        return replace(self, figures=put(self.figures, hero, figures))

    def with_action(self, hero: int, action: Action) -> "Final":
        return replace(self, actions=put(self.actions, hero, action))


def time_left(seconds: int | None) -> Text:
    return "Sudden death" if seconds is None else f"{seconds // 60}:{seconds % 60:02} to play"


class HeroEvent(Event[Final], frozen=True):
    """The base of the events that are about one hero."""

    hero: Hero

    @property
    def concerns(self) -> int:
        return self.hero.seat


class ActionEvent(HeroEvent, frozen=True):
    """The base of the events that are about one hero's action this round."""

    def action(self, state: Final) -> Action:
        return state.actions[self.hero.id]
