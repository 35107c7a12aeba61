from domain.core import Line, Listed, Name, Passage, State, Value

LETTERS = 6
QUESTIONS_A_LETTER = 2


class Phase(Listed):
    WARRIOR = "warrior", "Two swords were once unbeatable together. Who carries the first?"
    COMPANION = "companion", "You are sent to stop the other, by the blade if need be. Who is it?"
    ROAD = "road", "Travel on. Pick a place and a memory, or leave either to the die."
    LETTER = "letter", "Choose two questions, and answer them in a letter to your companion."
    MEETING = "meeting", "The letters are written and the road has run out. Your companion waits."
    CHOICE = "choice", "Nothing is left to say. Does the sword come up?"


class Result(Listed):
    BLADE_RAISED = "blade_raised", "the journey ends with the blade raised."
    BLADE_WITHHELD = "blade_withheld", "the journey ends with the blade withheld."


class Location(Listed):
    VALLEY = "valley", "a valley always in flower"
    CITY = "city", "a city left to its shadows"
    LAKE = "lake", "a moonlit lake"
    CLIFFSIDE = "cliffside", "a cliffside at sunset"
    FOREST = "forest", "a forest of falling leaves"
    DESERT = "desert", "a glittering desert"


class Memory(Listed):
    PACT = "pact", "a pact, promise or debt"
    BETRAYAL = "betrayal", "a betrayal, a deceit or bad faith"
    FIGHT = "fight", "a fight, danger or threat"
    VULNERABILITY = "vulnerability", "an unguarded, open or intimate moment"
    DOUBT = "doubt", "a doubt, fear or regret"
    HOME = "home", "a home, sanctuary or hideout"


class Question(Listed):
    REMINDER = "reminder", "What about this place brings them to mind?"
    EMOTION = "emotion", "How does it feel to remember?"
    SENSATION = "sensation", "Which of your senses carries you back, and how?"
    REGRET = "regret", "What makes you wish you had gone another way?"
    COMFORT = "comfort", "Where do you find solace in this place?"
    UNEASE = "unease", "What keeps you looking over your shoulder?"
    WEIGHT = "weight", "What has added to the weight of your sword?"
    TOKEN = "token", "What small thing goes into your pack?"
    THOUGHT = "thought", "What can you not stop thinking?"
    RESOLVE = "resolve", "What will not let you turn back?"


class Warrior(Value, frozen=True):
    """The one who writes."""

    name: Name
    sword: Line
    stake: Line
    care: Line


class Companion(Value, frozen=True):
    """The one who must be stopped."""

    name: Name
    bond: Line
    rift: Line
    threat: Line


class Stop(Value, frozen=True):
    """A place on the road. Its memory is null only until `MemoryEvoked` follows the arrival."""

    location: Location
    location_rolled: bool
    memory: Memory | None = None
    memory_rolled: bool = False


class Letter(Value, frozen=True):
    """What was written at one stop."""

    questions: tuple[Question, ...]
    text: Passage


class Journey(State, frozen=True, kw_only=True):
    """A game of With Sword Heavy in Hand. Each letter belongs to the stop at the same index."""

    phase: Phase = Phase.WARRIOR
    warrior: Warrior | None = None
    companion: Companion | None = None
    stops: tuple[Stop, ...] = ()
    letters: tuple[Letter, ...] = ()

    @property
    def visited(self) -> tuple[Location, ...]:
        return tuple(stop.location for stop in self.stops)

    @property
    def may_reroll(self) -> bool:
        *earlier, here = self.stops
        return here.memory_rolled and any(stop.memory is here.memory for stop in earlier)
