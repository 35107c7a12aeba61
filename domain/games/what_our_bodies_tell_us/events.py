from domain.core import Beat, Event, Passage, Text, everyone, listing, put, replace, saying, who
from domain.games.what_our_bodies_tell_us.state import Boundaries, Tattoo, Year

THE_MESKARR = (
    "Ask one of the Meskarr who they are, and they will roll up a sleeve. Everything that has"
    " happened to them is there in ink, and the ink keeps the wild at bay. They need it to:"
    " this far north there is no thaw, and supper is a handful of seeds, a hard hunt, or"
    " whatever bites under the ice. Here is one year of theirs."
)


class PeopleIntroduced(Event[Year], frozen=True):
    """The table was told who the Meskarr are."""

    beat = Beat.SETTING

    def tell(self) -> Text:
        return THE_MESKARR


class BoundariesSet(Event[Year], frozen=True):
    """A seat stated its boundaries, or changed them."""

    seat: int
    boundaries: Boundaries

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return replace(state, boundaries=put(state.boundaries, self.seat, self.boundaries))

    def tell(self) -> Text:
        limits = f"Off limits for {who(self.seat)}: {listing(self.boundaries.off_limits)}."
        needs = self.boundaries.needs
        return f"{limits} To feel at ease: {needs}." if needs else limits


class TattooMoved(Event[Year], frozen=True):
    """A tattoo went to paper, because its owner closed that part of the body."""

    tattoo: Tattoo

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return state.with_tattoo(self.tattoo)

    def tell(self) -> Text:
        return f"{who(self.tattoo.seat)}’s {self.tattoo.season.label} tattoo moves to paper."


class StoryBegun(Event[Year], frozen=True):
    """A teller began a story, and offered a place for its tattoo."""

    tattoo: Tattoo
    text: Passage | None

    def apply(self, state: Year) -> Year:
        return replace(state, tattoos=(*state.tattoos, self.tattoo), declined=())

    def tell(self) -> Text:
        seed = f", thinking of {self.tattoo.seed.label}" if self.tattoo.seed else ""
        return saying(f"{who(self.tattoo.seat)} begins{seed}", self.text)


class DrawingDeclined(Event[Year], frozen=True):
    """A seat chose not to draw in this story."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Year) -> Year:
        return replace(state, declined=(*state.declined, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} would rather just listen."


class TattooFinished(Event[Year], frozen=True):
    """A story ended, and its tattoo with it."""

    tattoo: Tattoo
    artists: tuple[int, ...]
    text: Passage | None

    def apply(self, state: Year) -> Year:
        return state.with_tattoo(self.tattoo)

    def tell(self) -> Text:
        ink = f"The tattoo is the work of {everyone(self.artists)}."
        return f"{self.text}. {ink}" if self.text else ink
