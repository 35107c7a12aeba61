"""The crew, their Mistakes, and the scene in which each one testifies."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.distant_stars.lists import DOSSIERS, Crew, Mistake
from domain.games.distant_stars.state import Day, DistantStars, Episode, Phase, Role, Version
from domain.mechanics import flow, scenes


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


class ChooseCharacter(Command[DistantStars], frozen=True):
    """Choose who you play. No two players can take the same one."""

    character: Annotated[Crew, ask("Who are you?")]

    button = "Choose your character"
    refusal = "Each player claims one of the crew, at the start."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(CharacterChosen(play.seat, self.character))
        if len(play.state.crew) == play.state.seats:
            flow.start_phase(play, Phase.BRIEFING, chapter="The First Briefing")


class MistakeClaimed(Event[DistantStars], frozen=True):
    """A seat took one of the four Mistakes as its own."""

    seat: int
    mistake: Mistake

    beat = Beat.CAST

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, owners=put(state.owners, self.mistake, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} will answer for {self.mistake.heading}."


class ClaimMistake(Command[DistantStars], frozen=True):
    """Take the blame for one of the four failures. You will lead the scene about it."""

    mistake: Annotated[Mistake, ask("Which failure was yours?")]

    button = "Claim a Mistake"
    refusal = "Each player claims one Mistake in the First Briefing, while no monologue is open."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(MistakeClaimed(play.seat, self.mistake))


Company = Annotated[tuple[int, ...], ask("Which of the crew are there with you?")]
Roles = Annotated[tuple[Role, ...], ask("Who else is there, alien or human, and who plays them?")]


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


class FrameScene(Command[DistantStars], frozen=True):
    """Open your scene with the official story. You and those you cast then play it out."""

    title: Annotated[Name, ask("In a few words, what does the record call this encounter?")]
    day: Annotated[Day, ask("On which day of the mission was it, from 0 to 180?")]
    cast: Company = ()
    roles: Roles = ()
    introduction: (
        Annotated[Line, ask("State who you are, and what you did on the team.")] | None
    ) = None
    account: (
        Annotated[Passage, ask("Who, what and where? Look your best, but tell no lie.")] | None
    ) = None

    button = "Take the stand"
    refusal = (
        "The owner of the next Mistake frames its scene, once all four are claimed and no scene or"
        " monologue is open."
    )

    def decide(self, play: Play[DistantStars]) -> None:
        cast = tuple(sorted({play.seat, *self.cast}))
        account = Episode(Version.OFFICIAL, play.seat, self.day, self.title, cast, self.roles)
        scenes.frame(play, None, cast, title=play.state.mistake.heading)
        play.emit(AccountGiven(play.seat, account, self.introduction, self.account, play.now))
        flow.start_phase(play, Phase.ACCOUNT)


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
        lead = f"A flashback shows where {who(self.seat)} went wrong. On day {self.flashback.day}"
        return saying(f"{lead}, we see {self.flashback.billing}", self.text)


class RevealTruth(Command[DistantStars], frozen=True):
    """Stop the official story at your mistake, and flash back to what really happened."""

    title: Annotated[Name, ask("In a few words, for the timeline: what did you do?")]
    day: (
        Annotated[Day, ask("On which day, from 0 to 180? Leave it blank for the same day.")] | None
    ) = None
    cast: Company = ()
    roles: Roles = ()
    text: Annotated[Passage, ask("Take us there, in the first person.")] | None = None

    button = "Reveal the truth"
    refusal = "The witness opens one flashback in their scene, while no monologue is open."
    bot_weight = 0.3
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[DistantStars]) -> None:
        assert play.state.account
        day = play.state.account.day if self.day is None else self.day
        cast = tuple(sorted({play.seat, *self.cast}))
        flashback = Episode(Version.TRUE, play.seat, day, self.title, cast, self.roles)
        play.emit(FlashbackStarted(play.seat, flashback, self.text))
        flow.start_phase(play, Phase.FLASHBACK)


class FlashbackEnded(Event[DistantStars], frozen=True):
    """The witness cut the flashback, and came back to the hearing with regret."""

    seat: int
    regret: Line | None

    tension = -1

    def apply(self, state: DistantStars) -> DistantStars:
        return replace(state, flashback=None)

    def tell(self) -> Text:
        return saying(f"Cut. Back in the hearing, {who(self.seat)} voices regret", self.regret)


class TimelineEntryAdded(Event[DistantStars], frozen=True):
    """A finished scene or flashback took its place on the mission's timeline."""

    episode: Episode

    beat = Beat.KEEPSAKE

    def apply(self, state: DistantStars) -> DistantStars:
        timeline = sorted((*state.timeline, self.episode), key=lambda episode: episode.day)
        return replace(state, timeline=tuple(timeline))

    def tell(self) -> Text:
        return f"The timeline gains an entry. {self.episode.entry(who(self.episode.witness))}"


class CutFlashback(Command[DistantStars], frozen=True):
    """End the flashback once your mistake is plain, and return to the hearing."""

    regret: Annotated[Line, ask("Back at the inquiry, how do you apologise?")] | None = None

    button = "Cut the flashback"
    refusal = "The witness cuts their own flashback, while no monologue is open."
    bot_weight = 0.3
    bot_cue = Cue.DEED

    def decide(self, play: Play[DistantStars]) -> None:
        flashback = play.state.flashback
        assert flashback
        play.emit(FlashbackEnded(play.seat, self.regret), TimelineEntryAdded(flashback))
        flow.start_phase(play, Phase.CLOSING)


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
        ending = saying("So ends the official account", self.ending)
        return f"{ending} {who(self.seat)} swears that this is true to their memory."


class EndScene(Command[DistantStars], frozen=True):
    """Give the official ending, swear to it, and stand down."""

    ending: Annotated[Passage, ask("How does the record say that it ended?")] | None = None

    button = "End your testimony"
    refusal = "The witness ends a scene after cutting its flashback, while no monologue is open."

    def decide(self, play: Play[DistantStars]) -> None:
        account = play.state.account
        assert account
        play.emit(TestimonyEnded(play.seat, self.ending, play.now))
        play.emit(TimelineEntryAdded(account))
        scenes.cut(play)
        flow.start_phase(
            play, Phase.EPILOGUES if play.state.scenes == len(Mistake) else Phase.RECESS
        )
