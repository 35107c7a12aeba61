from domain.core import (
    Beat,
    Event,
    Passage,
    Text,
    everyone,
    listing,
    player,
    put,
    replace,
    saying,
    who,
    without,
)
from domain.games.a_green_hour.lists import IMAGES, PARTS
from domain.games.a_green_hour.state import THRESHOLD, Meeting, OldGod, Phase, Road, Scion, Wedding


class ScionCreated(Event[Wedding], frozen=True):
    """A seat made its Scion, whose stats and mantle were rolled."""

    seat: int
    scion: Scion
    honorable: int
    impious: int

    beat = Beat.CAST

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, scions=put(state.scions, self.seat, self.scion)).named(
            self.seat, self.scion.name
        )

    def tell(self) -> Text:
        scion = self.scion
        return (
            f"{player(self.seat)} plays {who(self.seat)} (Honorable {self.honorable}, Impious"
            f" {self.impious}), whose mantle is {scion.mantle.label}: {IMAGES[scion.mantle]}."
            f" Tempted by: {scion.temptation}. The feud: {scion.quarrel}. Its cure:"
            f" {scion.mending}."
        )


class GodNamed(Event[Wedding], frozen=True):
    """The pair named their old god."""

    god: OldGod

    beat = Beat.SETTING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, god=self.god)

    def tell(self) -> Text:
        return (
            f"The land is failing, and so is its old god {self.god.name}, whose domain is"
            f" {self.god.domain}."
        )


class PartOpened(Event[Wedding], frozen=True):
    """One of the three parts began."""

    number: int

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return PARTS[self.number]

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, phase=Phase.PART, part=self.number, finished=())

    def tell(self) -> Text:
        return f"Part {self.number} begins."


class MeetingDescribed(Event[Wedding], frozen=True):
    """A Scion told of their family, and of first seeing the other."""

    seat: int
    betrothed: int
    meeting: Meeting

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, meetings=put(state.meetings, self.seat, self.meeting))

    def tell(self) -> Text:
        meeting = self.meeting
        return (
            f"{who(self.seat)}’s family tends {meeting.family_tends}. Their own charge:"
            f" {meeting.duty}. What the match will do: {meeting.union}. They find beauty in"
            f" {who(self.betrothed)}’s {listing(meeting.beautiful)}, and are softened by their"
            f" {listing(meeting.tender)}."
        )


class PartFinished(Event[Wedding], frozen=True):
    """A seat is ready for the part to end."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, finished=(*state.finished, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} has nothing more to say."


class ScionReckoned(Event[Wedding], frozen=True):
    """A reckoning raised both of a Scion's stats to these totals."""

    seat: int
    honorable_gain: int
    honorable: int
    impious_gain: int
    impious: int

    def tell(self) -> Text:
        honorable = (
            f"{self.honorable - self.honorable_gain} + {self.honorable_gain} = {self.honorable}"
        )
        impious = f"{self.impious - self.impious_gain} + {self.impious_gain} = {self.impious}"
        return f"{who(self.seat)}’s heart is weighed: Honorable {honorable}, Impious {impious}."


class BoonGranted(Event[Wedding], frozen=True):
    """Honorable reached 9 for these seats, so the union has a child that heals the land."""

    seats: tuple[int, ...]

    beat = Beat.TURNING_POINT
    tension = -4

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, boon_part=state.part, owes_boon=True)

    def tell(self) -> Text:
        return f"The honour of {everyone(self.seats)} ({THRESHOLD} or more) earns the pair a boon."


class BoonDescribed(Event[Wedding], frozen=True):
    """The pair told what their boon is."""

    text: Passage | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, owes_boon=False, boon=self.text)

    def tell(self) -> Text:
        return saying("Something is born of the two of them", self.text)


class DenialOffered(Event[Wedding], frozen=True):
    """Impious reached 9 for these seats, so each may deny their fate."""

    seats: tuple[int, ...]

    def apply(self, state: Wedding) -> Wedding:
        return replace(
            state, wavering=self.seats, denials_offered=state.denials_offered + len(self.seats)
        )

    def tell(self) -> Text:
        return f"With Impious at {THRESHOLD} or more, {everyone(self.seats)} could still refuse."


class FateAccepted(Event[Wedding], frozen=True):
    """A Scion who could have denied their fate did not."""

    seat: int
    text: Passage | None

    tension = -2

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, wavering=without(state.wavering, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} accepts their fate", self.text)


class FateDenied(Event[Wedding], frozen=True):
    """A Scion denied their fate, for both of them."""

    seat: int
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 4

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, wavering=(), denied_after=state.part)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} denies their fate, and frees them both", self.text)


class RoadChosen(Event[Wedding], frozen=True):
    """A Scion who stays human said whether they would flee with the other."""

    seat: int
    road: Road
    text: Passage | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, roads=put(state.roads, self.seat, self.road))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} would have them go {self.road}", self.text)


class RoadSettled(Event[Wedding], frozen=True):
    """The pair flee together if both said so, and otherwise part."""

    road: Road

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return (
            "They leave the bower by"
            f" {'one path' if self.road == 'together' else 'different paths'}."
        )
