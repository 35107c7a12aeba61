from domain.core import Line, Listed, Name, State, Text, Value
from domain.mechanics.ballot import Ballots
from domain.mechanics.story import Answers

QUORUM = 2
"""How many Cats must hold firm."""

ENEMY, INTRODUCTION, LAST_WORDS = "enemy", "introduction", "last_words"


class Phase(Listed):
    CATS = "cats"
    ENEMY = "enemy", "choosing the enemy"
    INTRODUCTIONS = "introductions"
    CURIOSITY = "curiosity"
    COVEN = "coven"
    LAST_WORDS = "last_words"


class Result(Listed):
    ENEMY_BANISHED = "enemy_banished", "the enemy is banished, and the shops open as usual."
    ENEMY_TRIUMPHANT = "enemy_triumphant", "the circle is broken, and the enemy has its way."


class Fate(Listed):
    HELD_FIRM = "held_firm"
    DISTRACTED = "distracted", "was distracted"


class Foe(Listed):
    WARLOCKS = "warlock_inspectors", "warlock health inspectors"
    ROACHES = "vampire_roaches", "vampire roaches"
    RATS = "zombie_rats", "zombie rats"
    DJINN = "djinn", "the neighbourhood djinn"


class Method(Listed):
    BACON = "sour_bacon", "turning the beef bacon sour"
    PET_FOOD = "infest_pet_food", "hiding in the pet food"
    TRAPS = "swap_traps", "swapping the humane traps for deadly ones"
    COFFEE = "burn_coffee", "scorching all the coffee"


class Motive(Listed):
    COMMUTE = "ruin_commutes", "to wreck every breakfast roll, and so every commute"
    ARMY = "raise_army", "to raise a host mightier than the bedbugs"
    RAT_KING = "feed_rat_king", "to gather tribute for the Rat King"
    WISH = "grant_wish", "to grant an envious café owner’s last wish"


class Reroll(Listed):
    POWER = "power"
    ITEM = "item"


class Enemy(Value, frozen=True):
    """Who threatens the Bodegas, how and why."""

    foe: Foe
    method: Method
    motive: Motive

    @property
    def plot(self) -> Text:
        return f"{self.foe.label}, {self.method.label} {self.motive.label}"


class Cat(Value, frozen=True):
    """One seat's Cat, and its shop."""

    name: Name
    true_name: Name
    look: Line
    power: Name
    bodega: Name
    item: Name
    loves: Line


class Temptation(Value, frozen=True):
    """The enemy's die, and each die that the Cat has rolled against it."""

    seat: int
    at_midnight: bool
    lure: int
    rolls: tuple[int, ...] = ()
    rerolls: tuple[Reroll, ...] = ()

    @property
    def is_resisted(self) -> bool:
        return bool(self.rolls) and self.rolls[-1] < self.lure

    @property
    def reading(self) -> Text:
        return f"{self.rolls[-1]} is {'' if self.is_resisted else 'not '}under {self.lure}"


class Coven(State, frozen=True, kw_only=True):
    """A game of the Corner Coven. `circle` is the order in which items were presented."""

    phase: Phase = Phase.CATS
    cats: dict[int, Cat] = {}
    ballots: Ballots = ()
    answers: Answers = ()
    proposal: Enemy | None = None
    enemy: Enemy | None = None
    temptation: Temptation | None = None
    settled: tuple[Temptation, ...] = ()
    circle: tuple[int, ...] = ()

    @property
    def target(self) -> int | None:
        """The Cat being tempted, or next to be."""
        done = len(self.settled) % self.seats
        if self.phase is Phase.CURIOSITY:
            return (done - 1) % self.seats
        is_meowing = self.phase is Phase.COVEN and len(self.circle) == self.seats
        return self.circle[done] if is_meowing else None

    def tempter_of(self, seat: int) -> int:
        return self.left_of(seat) if self.phase is Phase.CURIOSITY else (seat - 1) % self.seats

    def has_used(self, seat: int, reroll: Reroll) -> bool:
        faced = (*self.settled, self.temptation)
        return any(each and each.seat == seat and reroll in each.rerolls for each in faced)

    @property
    def forgetful(self) -> list[int]:
        return [each.seat for each in self.settled if not each.at_midnight and not each.is_resisted]

    @property
    def firm(self) -> list[int]:
        return [each.seat for each in self.settled if each.at_midnight and each.is_resisted]

    @property
    def is_won(self) -> bool:
        return len(self.firm) >= QUORUM

    def reroll_open_to(self, seat: int) -> Reroll | None:
        if not self.has_used(seat, Reroll.POWER):
            return Reroll.POWER
        has_item = seat not in self.forgetful and not self.has_used(seat, Reroll.ITEM)
        return Reroll.ITEM if self.phase is Phase.COVEN and has_item else None

    @property
    def closing_question(self) -> Text:
        if self.is_won:
            return "How does the enemy meet its end?"
        return "What does the enemy’s victory do to the block?"
