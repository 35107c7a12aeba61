from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Options, Passage, State, Text, Value, saying, who
from domain.core.secret import EVERYONE, Audience, secret
from domain.mechanics.ballot import Ballots
from domain.mechanics.canvas import Canvases

NAME, REMNANT = "name", "remnant"


class Phase(Listed):
    STARS = "stars"
    DRIFTING = "drifting"
    REMNANT = "remnant", "the remnant"
    LAST_DRAWING = "last_drawing", "the last drawing"


class Result(Listed):
    SINGLE_STAR = "single_star", "where there were two, one star burns."
    NEBULA = "nebula", "a nebula spreads where they met."
    BLACK_HOLE = "black_hole", "a black hole keeps them both."
    SOMETHING_ELSE = "something_else", "something new is left in the sky."
    PARTED = "parted", "the stars leave their story here."


class Remains(Listed):
    SINGLE_STAR = "single_star", "a single star", "one light, made of both"
    NEBULA = "nebula", "a nebula", "a glowing cloud where new stars form"
    BLACK_HOLE = "black_hole", "a black hole", "a dark that nothing leaves"
    SOMETHING_ELSE = "something_else", "something else"


class Lifecycle(Listed):
    PROTO = "proto", "proto", "newborn, still gathering itself"
    MAIN = "main", "main", "steady, in the long middle of life"
    SUBGIANT = "subgiant", "subgiant", "just beginning to swell"
    GIANT = "giant", "giant", "old and vast"
    SUPERGIANT = "supergiant", "supergiant", "enormous, and burning fast"
    HYPERGIANT = "hypergiant", "hypergiant", "so huge that it can barely hold together"
    DWARF = "dwarf", "dwarf", "small and long-lived"
    SUBDWARF = "subdwarf", "subdwarf", "small, faint and ancient"


class Appearance(Listed):
    BLACK = "black"
    BLUE = "blue"
    BRIGHT = "bright"
    BROWN = "brown"
    NEUTRON = "neutron", "neutron", "tiny, dense and spinning"
    RED = "red"
    WHITE = "white"
    YELLOW = "yellow"


class Disposition(Listed):
    BOLD = "bold"
    BROODING = "brooding"
    CHEERFUL = "cheerful"
    CURIOUS = "curious"
    ENERGETIC = "energetic"
    NERVOUS = "nervous"
    PATIENT = "patient"
    SHY = "shy"


class SystemName(Listed):
    ANTARES = "antares", "Antares"
    AQUARII = "aquarii", "Aquarii"
    CENTAURI = "centauri", "Centauri"
    LYRAE = "lyrae", "Lyrae"
    PERSEI = "persei", "Persei"
    RIGEL = "rigel", "Rigel"
    SIRIUS = "sirius", "Sirius"
    SPICA = "spica", "Spica"


class Prompt(Listed):
    MEMORY = "memory", "a moment that drew you to them"
    MESSAGE = "message", "a signal you once sent, and how it landed"
    ADMIRATION = "admiration", "something lovely that only nearness shows"
    ORBITER = "orbiter", "a thing that circles you both, and what it stirs"
    EVENT = "event", "news from the dark around you, and what it stirs"


_SPEAKING = {
    Prompt.MEMORY: "remembers",
    Prompt.MESSAGE: "tells of a signal once sent",
    Prompt.ADMIRATION: "sees something new to love",
    Prompt.ORBITER: "watches something in orbit",
    Prompt.EVENT: "has news from the dark",
}


class StarOptions(Options, frozen=True, kw_only=True):
    """The size of the sky."""

    gap_inches: Annotated[
        int,
        Meta(
            ge=8,
            le=120,
            title="Inches between the stars at the start",
            description="Each story closes the gap by 2 to 4, so 36 inches is about twelve"
            " stories.",
        ),
    ] = 36


class Nature(Value, frozen=True):
    """The three words that a star's drawing should convey."""

    lifecycle: Lifecycle
    appearance: Appearance
    disposition: Disposition

    @property
    def label(self) -> Text:
        """The bare words, as the log stores them when they are revealed."""
        return f"{self.lifecycle}, {self.appearance} and {self.disposition}"

    @property
    def phrase(self) -> Text:
        article = "an" if self.disposition is Disposition.ENERGETIC else "a"
        kinds = {Lifecycle.PROTO: "protostar", Lifecycle.MAIN: "main-sequence star"}
        kind = kinds.get(self.lifecycle, self.lifecycle.label)
        return f"{article} {self.disposition} {self.appearance} {kind}"


class Star(Value, frozen=True):
    """One seat's star."""

    seat: int
    nature: Annotated[Nature, secret("readers")]
    revealed: bool = False

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.revealed else self.seat


class Boundary(Value, frozen=True):
    """A limit, which watchers cannot read."""

    text: Annotated[Line, secret("readers")]

    readers = (0, 1)


class Telling(Value, frozen=True):
    """One answer to a prompt. `text` is null if it was spoken aloud."""

    seat: int
    prompt: Prompt
    text: Passage | None

    @property
    def wording(self) -> Text:
        return saying(f"{who(self.seat)} {_SPEAKING[self.prompt]}", self.text)


class Remnant(Value, frozen=True):
    """What the collision leaves."""

    kind: Remains
    description: Line


class DoomedStars(State, frozen=True, kw_only=True):
    """A game of Doomed Stars. `system` and `remnant` hold the latest proposals."""

    options: StarOptions
    phase: Phase = Phase.STARS
    ballots: Ballots = ()
    canvases: Canvases = {}
    boundaries: tuple[Boundary, ...] = ()
    stars: dict[int, Star] = {}
    system: Text | None = None
    tellings: tuple[Telling, ...] = ()
    listener: int | None = None
    travelled: dict[int, int] = {}
    remnant: Remnant | None = None
    finished: tuple[int, ...] = ()

    @property
    def gap(self) -> int:
        return self.options.gap_inches - sum(self.travelled.values())

    def strokes(self, seat: int, page: str) -> int:
        return self.canvases[page].strokes_by.get(seat, 0) if page in self.canvases else 0


def page_of(seat: int) -> str:
    return f"star:{seat}"
