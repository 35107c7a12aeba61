from typing import Annotated

from msgspec import Meta

from domain.core import Listed, Name, State, Text, Value, ask, everyone, listing, who
from domain.games.distant_stars.lists import Crew, Mistake
from domain.mechanics.ballot import Ballots
from domain.mechanics.scenes import Scene

LAST_DAY = 180
MOST_ROLES = 9

Day = Annotated[int, Meta(ge=0, le=LAST_DAY)]


class Phase(Listed):
    CAST = "cast"
    BRIEFING = "briefing", "the First Briefing"
    ACCOUNT = "account", "the official account"
    FLASHBACK = "flashback", "the truth"
    CLOSING = "closing", "the official ending"
    RECESS = "recess", "a recess"
    EPILOGUES = "epilogues"
    RECONCILE = "reconcile", "reconciling"
    DEBRIEF = "debrief", "the debrief"


class Result(Listed):
    RECONCILED = "reconciled", "the inquiry has its record, and the four of them know the rest."
    ADJOURNED = "adjourned", "the inquiry is adjourned, with things still unsaid."


class Version(Listed):
    OFFICIAL = "official", "on the record"
    TRUE = "true", "the truth"


class Role(Value, frozen=True):
    """A supporting character, and the seat that plays it."""

    seat: Annotated[int, ask("Who plays it?")]
    part: Annotated[Name, ask("Who or what do they play?")]


class Episode(Value, frozen=True):
    """A scene or its flashback. `cast` are the seats whose own characters are in it."""

    version: Version
    witness: int
    day: Day
    title: Name
    cast: tuple[int, ...]
    roles: tuple[Role, ...]

    def has_part(self, seat: int) -> bool:
        return seat in self.cast or seat in self.parts

    @property
    def parts(self) -> dict[int, Text]:
        """All the supporting roles of each seat that has any."""
        return {
            seat: listing(role.part for role in self.roles if role.seat == seat)
            for seat in sorted({role.seat for role in self.roles})
        }

    @property
    def billing(self) -> Text:
        roles = ", and ".join(f"{who(seat)} as {parts}" for seat, parts in self.parts.items())
        return everyone(self.cast) + (f", with {roles}" if self.roles else "")

    def entry(self, witness: Text) -> Text:
        return f"Day {self.day}, {self.version.label} from {witness}: {self.title}."


class Monologue(Value, frozen=True):
    """A monologue that has been called, and for which play waits."""

    seat: int
    caller: int


class Monologues(Value, frozen=True):
    """How many monologues there have been."""

    called: int = 0
    given: int = 0
    declined: int = 0


class DistantStars(State, frozen=True, kw_only=True):
    """An inquiry. `timeline` is in the order of days, and times are in milliseconds."""

    phase: Phase = Phase.CAST
    crew: dict[int, Crew] = {}
    owners: dict[Mistake, int] = {}
    ballots: Ballots = ()
    scene: Scene | None = None
    scenes: int = 0
    account: Episode | None = None
    flashback: Episode | None = None
    timeline: tuple[Episode, ...] = ()
    scene_began_at: int = 0
    scene_lengths: tuple[int, ...] = ()
    monologue: Monologue | None = None
    monologues: Monologues = Monologues()
    epilogues: tuple[int, ...] = ()
    reconciled: tuple[int, ...] = ()
    debriefed: tuple[int, ...] = ()

    @property
    def names_in_use(self) -> dict[int, Text]:
        """The debrief is between the players. The finished story has its characters back."""
        return {} if self.phase is Phase.DEBRIEF and not self.result else self.names

    @property
    def mistake(self) -> Mistake:
        """The one being heard, or to be heard next."""
        return list(Mistake)[len(self.scene_lengths)]

    @property
    def witness(self) -> int:
        return self.owners[self.mistake]

    @property
    def on_stage(self) -> Episode | None:
        return self.flashback or self.account

    @property
    def is_wrapping_up(self) -> bool:
        return self.phase in (Phase.EPILOGUES, Phase.RECONCILE, Phase.DEBRIEF)

    @property
    def yet_to_speak(self) -> list[int]:
        """Those whom the present closing step waits for."""
        spoken = {
            Phase.EPILOGUES: self.epilogues,
            Phase.RECONCILE: self.reconciled,
            Phase.DEBRIEF: self.debriefed,
        }
        return [seat for seat in self.everyone if seat not in spoken[self.phase]]
