from domain.core import Beat, Event, Line, Passage, Text, player, put, replace, saying, who
from domain.games.distant_stars.lists import DOSSIERS, Crew, Mistake
from domain.games.distant_stars.state import DistantStars, Episode, Monologue


class CharacterChosen(Event[DistantStars], frozen=True):
    """A seat claimed one of the crew."""

    seat: int
    character: Crew

    beat = Beat.CAST

    def apply(self, state: DistantStars) -> DistantStars:
        crew = put(state.crew, self.seat, self.character)
        return replace(state, crew=crew).named(self.seat, self.character.label)

    def tell(self) -> Text:
        dossier = DOSSIERS[self.character]
        return f"{who(self.seat)}, the {dossier.demeanour} {dossier.job}, {dossier.tension}."


class MistakeClaimed(Event[DistantStars], frozen=True):
    """A seat took one of the four Mistakes as its own."""

    seat: int
    mistake: Mistake

    beat = Beat.CAST

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, owners=put(state.owners, self.mistake, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} will answer for {self.mistake.heading}."


class AccountGiven(Event[DistantStars], frozen=True):
    """The witness introduced themselves, and gave the official account. `at` is in milliseconds."""

    seat: int
    account: Episode
    introduction: Line | None
    text: Passage | None
    at: int

    tension = 1

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, account=self.account, scene_began_at=self.at)

    def tell(self) -> Text:
        oath = saying(f"{who(self.seat)} is sworn in", self.introduction)
        account = saying(f"The official account of day {self.account.day}", self.text)
        roles = (f" {who(seat)} plays {parts}." for seat, parts in self.account.parts.items())
        return f"{oath} {account}{''.join(roles)}"


class FlashbackStarted(Event[DistantStars], frozen=True):
    """The witness marked the moment of the mistake, and went back to what really happened."""

    seat: int
    flashback: Episode
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, flashback=self.flashback)

    def tell(self) -> Text:
        lead = f"Here {who(self.seat)} went wrong. Back on day {self.flashback.day}"
        return saying(f"{lead}, we see {self.flashback.billing}", self.text)


class FlashbackEnded(Event[DistantStars], frozen=True):
    """The witness cut the flashback, and came back to the hearing with regret."""

    seat: int
    regret: Line | None

    tension = -1

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, flashback=None)

    def tell(self) -> Text:
        return saying(f"Cut. Back in the hearing, {who(self.seat)} voices regret", self.regret)


class TestimonyEnded(Event[DistantStars], frozen=True):
    """The witness gave the official ending, and stood down. `at` is in milliseconds."""

    seat: int
    ending: Passage | None
    at: int

    tension = -1

    def apply(self, state: DistantStars) -> DistantStars:
        lengths = (*state.scene_lengths, self.at - state.scene_began_at)
        return replace(state, account=None, scene_lengths=lengths)

    def tell(self) -> Text:
        ending = saying("The account is brought to its official end", self.ending)
        return f"{ending} {who(self.seat)} swears that this is how they remember it."


class TimelineEntryAdded(Event[DistantStars], frozen=True):
    """A finished scene or flashback took its place on the mission's timeline."""

    episode: Episode

    beat = Beat.KEEPSAKE

    def apply(self, state: DistantStars) -> DistantStars:
        timeline = sorted((*state.timeline, self.episode), key=lambda episode: episode.day)
        return replace(state, timeline=tuple(timeline))

    def tell(self) -> Text:
        return f"The timeline gains an entry. {self.episode.entry}"


class MonologueCalled(Event[DistantStars], frozen=True):
    """Play paused for a monologue from `seat`."""

    seat: int
    caller: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, called=state.monologues.called + 1)
        return replace(state, monologue=Monologue(self.seat, self.caller), monologues=tally)

    def tell(self) -> Text:
        if self.seat == self.caller:
            return f"{player(self.caller)} takes a monologue."
        return f"{player(self.caller)} calls for a monologue from {who(self.seat)}."


class MonologueGiven(Event[DistantStars], frozen=True):
    """A character voiced a hidden desire or fear, and play went on."""

    seat: int
    text: Line | None

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, given=state.monologues.given + 1)
        return replace(state, monologue=None, monologues=tally)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} speaks a private thought", self.text)


class MonologueDeclined(Event[DistantStars], frozen=True):
    """The seat that was called on gave no monologue."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        tally = replace(state.monologues, declined=state.monologues.declined + 1)
        return replace(state, monologue=None, monologues=tally)

    def tell(self) -> Text:
        return f"{who(self.seat)} keeps their thoughts to themselves."


class MonologueWithdrawn(Event[DistantStars], frozen=True):
    """The seat that called a monologue took the call back."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, monologue=None)

    def tell(self) -> Text:
        return f"{player(self.seat)} withdraws the call for a monologue."


class EpilogueTold(Event[DistantStars], frozen=True):
    """A seat told its character's future."""

    seat: int
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, epilogues=(*state.epilogues, self.seat))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} tells of life after the hearing", self.text)


class Reconciled(Event[DistantStars], frozen=True):
    """A character told each of the others, by seat, how they could have helped them."""

    seat: int
    could_have: dict[int, Line] | None

    beat = Beat.ENDING
    tension = -1

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, reconciled=(*state.reconciled, self.seat))

    def tell(self) -> Text:
        words = (
            f" To {who(seat)}: {text}." for seat, text in sorted((self.could_have or {}).items())
        )
        return f"{who(self.seat)} turns to each of the others.{''.join(words)}"


class Debriefed(Event[DistantStars], frozen=True):
    """A player, out of character, shared a moment that they enjoyed."""

    seat: int
    moment: Line | None

    beat = Beat.ENDING

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, debriefed=(*state.debriefed, self.seat))

    def tell(self) -> Text:
        return saying(
            f"Out of character, {player(self.seat)} shares a favourite moment", self.moment
        )
