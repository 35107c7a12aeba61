from typing import Annotated

from domain.core import Command, Kind, Line, LineBySeat, Name, Passage, Play, ask
from domain.games.distant_stars import events
from domain.games.distant_stars.lists import Crew, Mistake
from domain.games.distant_stars.state import (
    Day,
    DistantStars,
    Episode,
    Phase,
    Result,
    Role,
    Version,
)
from domain.mechanics import ballot, flow, scenes

Company = Annotated[tuple[int, ...], ask("Which of the crew are there with you?")]
Roles = Annotated[tuple[Role, ...], ask("Who else is there, alien or human, and who plays them?")]


class ChooseCharacter(Command[DistantStars], frozen=True):
    """Claims one of the crew."""

    character: Annotated[Crew, ask("Who are you?")]

    button = "Choose your character"
    refusal = "Each seat claims one of the crew, at the start."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.CharacterChosen(play.seat, self.character))
        if len(play.state.crew) == play.state.seats:
            flow.start_phase(play, Phase.BRIEFING, chapter="The First Briefing")


class ClaimMistake(Command[DistantStars], frozen=True):
    """Takes one of the four Mistakes, and with it a scene."""

    mistake: Annotated[Mistake, ask("Which failure was yours?")]

    button = "Claim a Mistake"
    refusal = "Each seat claims one Mistake in the First Briefing, while no monologue is open."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.MistakeClaimed(play.seat, self.mistake))


class FrameScene(Command[DistantStars], frozen=True):
    """Takes the stand, and sets up the official account of your Mistake."""

    title: Annotated[Name, ask("What does the record call this encounter?")]
    day: Annotated[Day, ask("On which day of the mission was it?")]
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
        play.emit(
            events.AccountGiven(play.seat, account, self.introduction, self.account, play.now)
        )
        flow.start_phase(play, Phase.ACCOUNT)


class RevealTruth(Command[DistantStars], frozen=True):
    """Stops the account at your mistake, and opens a flashback to what really happened."""

    title: Annotated[Name, ask("In a few words, for the timeline: what did you do?")]
    day: Annotated[Day, ask("On which day? The scene’s own, if left out.")] | None = None
    cast: Company = ()
    roles: Roles = ()
    text: Annotated[Passage, ask("Take us there, in the first person.")] | None = None

    button = "Reveal the truth"
    refusal = "The witness opens one flashback in their scene, while no monologue is open."
    bot_weight = 0.3

    def decide(self, play: Play[DistantStars]) -> None:
        assert play.state.account
        day = play.state.account.day if self.day is None else self.day
        cast = tuple(sorted({play.seat, *self.cast}))
        flashback = Episode(Version.TRUE, play.seat, day, self.title, cast, self.roles)
        play.emit(events.FlashbackStarted(play.seat, flashback, self.text))
        flow.start_phase(play, Phase.FLASHBACK)


class CutFlashback(Command[DistantStars], frozen=True):
    """Ends the flashback once your mistake is plain, and returns to the hearing with regret."""

    regret: Annotated[Line, ask("How do you say that you are sorry for it?")] | None = None

    button = "Cut the flashback"
    refusal = "The witness cuts their own flashback, while no monologue is open."
    bot_weight = 0.3

    def decide(self, play: Play[DistantStars]) -> None:
        flashback = play.state.flashback
        assert flashback
        play.emit(
            events.FlashbackEnded(play.seat, self.regret), events.TimelineEntryAdded(flashback)
        )
        flow.start_phase(play, Phase.CLOSING)


class EndScene(Command[DistantStars], frozen=True):
    """Gives the official ending, swears to your account and stands down."""

    ending: Annotated[Passage, ask("How does the record say that it ended?")] | None = None

    button = "End your testimony"
    refusal = "The witness ends a scene after cutting its flashback, while no monologue is open."

    def decide(self, play: Play[DistantStars]) -> None:
        account = play.state.account
        assert account
        play.emit(events.TestimonyEnded(play.seat, self.ending, play.now))
        play.emit(events.TimelineEntryAdded(account))
        scenes.cut(play)
        flow.start_phase(
            play, Phase.EPILOGUES if play.state.scenes == len(Mistake) else Phase.RECESS
        )


class CallMonologue(Command[DistantStars], frozen=True):
    """Pauses play for a character's hidden desire or fear. Your own is given at once."""

    seat: Annotated[int, ask("Whose thoughts shall we hear?")]
    text: Annotated[Line, ask("Briefly: what do you secretly want, or dread?")] | None = None

    refusal = "Monologues are called one at a time, from the Briefing to the end of the last scene."
    action_kind = Kind.EXTRA
    bot_weight = 0.02

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.MonologueCalled(self.seat, play.seat))
        if self.seat == play.seat:
            play.emit(events.MonologueGiven(play.seat, self.text))


class GiveMonologue(Command[DistantStars], frozen=True):
    """Voices your character's hidden desire or fear."""

    text: Annotated[Line, ask("Briefly: what do you secretly want, or dread?")] | None = None

    button = "Give your monologue"
    refusal = "A monologue is given by the seat that was called on."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.MonologueGiven(play.seat, self.text))


class DeclineMonologue(Command[DistantStars], frozen=True):
    """Passes on the monologue that you were called to give."""

    button = "Decline the monologue"
    refusal = "A monologue is declined by the seat that was called on."
    action_kind = Kind.EXTRA
    bot_weight = 0.15

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.MonologueDeclined(play.seat))


class WithdrawMonologue(Command[DistantStars], frozen=True):
    """Takes back your call for a monologue."""

    button = "Withdraw your call"
    refusal = "An open call for a monologue is withdrawn by the seat that made it."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.MonologueWithdrawn(play.seat))


class TellEpilogue(Command[DistantStars], frozen=True):
    """Tells your character's future."""

    text: Annotated[Passage, ask("In a sentence or three, where does life take you?")] | None = None

    button = "Tell your epilogue"
    refusal = "Each seat tells one epilogue, after the fourth scene."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.EpilogueTold(play.seat, self.text))
        if not play.state.yet_to_speak:
            flow.start_phase(play, Phase.RECONCILE)


class Reconcile(Command[DistantStars], frozen=True):
    """Tells each of the other three, in character, how you could have helped them."""

    could_have: Annotated[LineBySeat, ask("What might you have done for each?")] | None = None

    refusal = "Each seat reconciles once, after all four epilogues."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.Reconciled(play.seat, self.could_have))
        if not play.state.yet_to_speak:
            flow.start_phase(play, Phase.DEBRIEF)


class Debrief(Command[DistantStars], frozen=True):
    """Steps out of character, and shares a moment that you enjoyed."""

    moment: Annotated[Line, ask("As yourself: which moment will stay with you?")] | None = None

    refusal = "Each seat debriefs once, after all four have reconciled."

    def decide(self, play: Play[DistantStars]) -> None:
        play.emit(events.Debriefed(play.seat, self.moment))
        if not play.state.yet_to_speak:
            ballot.withdraw(play)
            flow.end(play, Result.RECONCILED)
