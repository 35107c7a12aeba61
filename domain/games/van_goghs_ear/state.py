from domain.core import Line, Listed, Name, State, Text, Value, replace
from domain.games.van_goghs_ear.lists import Column, Love, Possession, Role, Setting, Trait
from domain.mechanics.ballot import Ballots
from domain.mechanics.cards import Decks
from domain.mechanics.lists import Own

SETTING = "setting"
ROUNDS = 2


class Phase(Listed):
    SETTING = "setting", "the time and place"
    CHARACTERS = "characters"
    CONNECTIONS = "connections"
    GIVING = "giving", "the giving"
    REFLECTION = "reflection"


class Result(Listed):
    SOMEONE_AHEAD = "someone_ahead", "against all the odds, somebody has come out ahead."
    NOBODY_AHEAD = "nobody_ahead", "everyone has been very thoughtful, and nobody is better off."


class Fate(Listed):
    AHEAD = "ahead", "came out ahead"
    BEREFT = "bereft", "lost their most prized possession"
    POORER = "poorer", "kept their treasure, and little else"


class Backdrop(Value, frozen=True):
    """The time and place. `event` is null when the gifts come over a stretch of time."""

    setting: Setting | Own
    event: Line | None

    @property
    def description(self) -> Text:
        occasion = (
            f"all come at once, at {self.event}"
            if self.event
            else "come one by one, as time goes by"
        )
        return f"{self.setting.label}. The gifts {occasion}"


class Character(Value, frozen=True):
    """One giver of gifts."""

    name: Name
    role: Role | Own
    trait: Trait | Own
    love: Love | Own
    possession: Possession | Own


class Connection(Value, frozen=True):
    """How two neighbours know each other. `seat` is the one who told it."""

    seat: int
    neighbour: int
    text: Line


class Gift(Value, frozen=True):
    """A present. `hands` runs from its first giver to its holder."""

    what: Line
    hands: tuple[int, ...]
    ruined: bool = False

    @property
    def holder(self) -> int:
        return self.hands[-1]


class Verdict(Value, frozen=True):
    """One seat's view of who came out ahead, if anyone, and who gave up most."""

    ahead: int | None
    greatest_sacrifice: int


class Exchange(State, frozen=True, kw_only=True):
    """A game of Van Gogh's Ear. A gift is named by its index, and `bereft` lost their treasure."""

    phase: Phase = Phase.SETTING
    decks: Decks = {}
    ballots: Ballots = ()
    setting_idea: Text | None = None
    proposal: Backdrop | None = None
    backdrop: Backdrop | None = None
    ideas: dict[int, dict[Column, Text]] = {}
    characters: dict[int, Character] = {}
    connections: tuple[Connection, ...] = ()
    gifts: tuple[Gift, ...] = ()
    bereft: tuple[int, ...] = ()
    verdicts: dict[int, Verdict] = {}

    @property
    def givings(self) -> int:
        return sum(len(gift.hands) - 1 for gift in self.gifts)

    @property
    def ahead(self) -> int | None:
        """The seat that more than half of the table has named."""
        named = [verdict.ahead for verdict in self.verdicts.values()]
        return next((seat for seat in self.everyone if 2 * named.count(seat) > self.seats), None)

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.seats

    def receiver_from(self, seat: int) -> int:
        return self.left_of(seat) if self.givings < self.seats else self.right_of(seat)

    def strangers_beside(self, seat: int) -> list[int]:
        tied = [{each.seat, each.neighbour} for each in self.connections]
        neighbours = {self.left_of(seat), self.right_of(seat)}
        return sorted(other for other in neighbours if {seat, other} not in tied)

    def intact_gifts(self, seat: int) -> dict[int, Text]:
        return {
            n: gift.what
            for n, gift in enumerate(self.gifts)
            if gift.holder == seat and not gift.ruined
        }

    def with_gift(self, index: int, gift: Gift) -> "Exchange":
        return replace(self, gifts=(*self.gifts[:index], gift, *self.gifts[index + 1 :]))
