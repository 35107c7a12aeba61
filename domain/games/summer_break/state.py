from collections.abc import Iterable

from domain.core import Line, Listed, Name, State, Text, Value, listing
from domain.mechanics.ballot import Ballots
from domain.mechanics.clock import Clocks

TALENT_POINTS = 6
BASE_POINTS = 6
DAMAGE, REPAIR = 2, 1
WEAPONS_BONUS, SORROW_PENALTY = 2, 2
SPECIAL_FACE = 6
FEAR = 5
"""A kid must roll over this against the Clown."""

FORT, DANGER = "fort", "danger"


class Phase(Listed):
    KIDS = "kids"
    FORT = "fort"
    SIEGE = "siege"


class Result(Listed):
    INNOCENCE_KEPT = "innocence_kept", "the Fort stands, and they get to be kids for another year."
    CHILDHOOD_LOST = "childhood_lost", "the Fort is gone. They walk home, and are older there."


class Talent(Listed):
    THINK = "think", "Think", "wits: planning, tinkering, working it out"
    FEEL = "feel", "Feel", "heart: cheering, fibbing, talking it round"
    DO = "do", "Do", "muscle: running, climbing, throwing"


class Effect(Listed):
    DAMAGE = "damage", "deal 2 damage"
    REPAIR = "repair", "repair 1 HP"


class Trait(Listed):
    WALLS = "walls", "fortified walls"
    ELEVATED = "elevated", "a treetop or underground site"
    WEAPONS = "weapons"
    ALARM = "alarm", "an alarm"
    ELECTRICITY = "electricity"

    @property
    def cost(self) -> int:
        return {
            Trait.WALLS: 2,
            Trait.ELEVATED: 3,
            Trait.WEAPONS: 5,
            Trait.ALARM: 1,
            Trait.ELECTRICITY: 2,
        }[self]

    @property
    def hp(self) -> int:
        return 1 if self is Trait.WEAPONS else self.cost

    @property
    def terms(self) -> Text:
        perk = f", {self.perk}" if self.perk else ""
        return f"{self.label} (costs {self.cost}, gives {self.hp} HP{perk})"

    @property
    def perk(self) -> Text | None:
        return {Trait.WEAPONS: "+2 to attack", Trait.ALARM: "act first once"}.get(self)

    @property
    def in_use(self) -> Text:
        """Once the Fort is built, the price no longer matters."""
        return f"{self.label} ({self.perk})" if self.perk else self.label


def cost_of(traits: Iterable[Trait]) -> int:
    return sum(trait.cost for trait in traits)


class Danger(Listed):
    ALIEN = "alien", "the Alien"
    BEAST = "beast", "the Beast"
    CLOWN = "clown", "the Clown"
    DRAGON = "dragon", "the Dragon"
    ROBOT = "robot", "the Robot"
    SHADOW = "shadow", "the Shadow"

    @property
    def extra_damage(self) -> int:
        return {Danger.BEAST: 2, Danger.DRAGON: 3, Danger.ROBOT: 1}.get(self, 0)

    @property
    def special(self) -> Text:
        return {
            Danger.ALIEN: "strikes a second time",
            Danger.BEAST: "comes tunnelling and climbing, for 2 extra damage",
            Danger.CLOWN: "tests every kid’s nerve, and each who fails costs the Fort 1 HP",
            Danger.DRAGON: "breathes fire, for 3 extra damage",
            Danger.ROBOT: "does 1 extra damage, and its pulse kills any electricity and its 2 HP",
            Danger.SHADOW: "shows a kid how sad grown-ups are, for −2 on all their later rolls",
        }[self]


class Kid(Value, frozen=True):
    """One seat's kid. `ties` is null for a kid who plays alone."""

    name: Name
    age: int
    looks: Line
    attitude: Line
    ties: Line | None
    talents: dict[Talent, int]


class Fort(Value, frozen=True):
    """A Fort as it was designed."""

    traits: tuple[Trait, ...]
    description: Line | None

    @property
    def hp(self) -> int:
        return sum(trait.hp for trait in self.traits)

    @property
    def features(self) -> Text:
        return listing(trait.label for trait in self.traits)


class Move(Value, frozen=True):
    """How a kid meets the Danger."""

    talent: Talent
    weapons: bool
    alarm: bool


class Contest(Value, frozen=True):
    """The Danger's die and a kid's, with all that is added to each."""

    danger_face: int
    kids: int
    kid_face: int
    move: Move
    talent_points: int
    sorrowful: bool

    @property
    def danger_total(self) -> int:
        return self.danger_face + self.kids

    @property
    def kid_total(self) -> int:
        return (
            self.kid_face
            + self.talent_points
            + WEAPONS_BONUS * self.move.weapons
            - SORROW_PENALTY * self.sorrowful
        )

    @property
    def margin(self) -> int:
        """Above 0 if the kid won, and below if the Danger did."""
        return self.kid_total - self.danger_total


class Summer(State, frozen=True, kw_only=True):
    """A game of Summer Break!. While `contest` is set between commands, its winner is choosing."""

    phase: Phase = Phase.KIDS
    kids: dict[int, Kid] = {}
    ballots: Ballots = ()
    clocks: Clocks = {}
    proposal: Fort | None = None
    fort: Fort | None = None
    danger: Danger | None = None
    order: tuple[int, ...] = ()
    danger_acted: bool = False
    move: Move | None = None
    contest: Contest | None = None
    alarm_used: bool = False
    blacked_out: bool = False
    sorrowful: tuple[int, ...] = ()
    turns: int = 0
    specials: int = 0
    hits: dict[int, int] = {}
    repairs: dict[int, int] = {}

    @property
    def points(self) -> int:
        """Both the Fort Points to spend and the Danger's HP."""
        return BASE_POINTS + self.seats

    @property
    def defender(self) -> int:
        return self.order[self.turns % self.seats]

    @property
    def narrator(self) -> int:
        return self.order[(self.turns + 1) % self.seats]

    @property
    def foe(self) -> Danger:
        assert self.danger
        return self.danger

    def has(self, trait: Trait) -> bool:
        spent = {Trait.ALARM: self.alarm_used, Trait.ELECTRICITY: self.blacked_out}
        return self.fort is not None and trait in self.fort.traits and not spent.get(trait)

    @property
    def is_decided(self) -> bool:
        return any(hp.value == 0 for hp in self.clocks.values())
