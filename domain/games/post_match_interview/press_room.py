"""The athlete, the reporters, and the questions that they prepare."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Kind, Play, known, player, put, replace, saying, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.post_match_interview.state import (
    QUESTIONS,
    Athlete,
    Idea,
    Interview,
    Oddity,
    Reporter,
)
from domain.mechanics import lists


class AthleteCreated(Event[Interview], frozen=True):
    """The athlete filled in their name card."""

    seat: int
    athlete: Athlete

    beat = Beat.SETTING

    def apply(self, state: Interview) -> Interview:
        return replace(state, athlete=self.athlete).named(self.seat, self.athlete.name)

    def tell(self) -> Text:
        athlete = self.athlete
        return (
            f"The sport is {athlete.sport}. Behind the table sits {athlete.name}:"
            f" {athlete.detail}. {athlete.outline}."
        )


class CreateAthlete(Command[Interview], frozen=True):
    """Say who you are and how the match went. Keep it vague: the reporters will add the rest."""

    sport: Annotated[
        Name, ask("Which sport did you just play? Pick one that everyone has heard of.")
    ]
    name: Annotated[Name, ask("What is your full name?")]
    detail: Annotated[Line, ask("What else is on your card: a position, a rank, a nickname?")]
    outline: Annotated[Line, ask("How did the match go? The duller and vaguer, the better.")]

    button = "Fill in your name card"
    refusal = "The athlete fills in one name card."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(
            AthleteCreated(play.seat, Athlete(self.name, self.sport, self.detail, self.outline))
        )


class WeirdnessFound(Event[Interview], frozen=True):
    """A reporter rolled or picked an oddity to build their questions on."""

    idea: Idea

    beat = Beat.BOOKKEEPING

    def apply(self, state: Interview) -> Interview:
        return replace(state, ideas=put(state.ideas, self.idea.seat, self.idea))

    def tell(self) -> Text:
        oddity = known(self.idea.oddity)
        return saying(f"{player(self.idea.seat)} has an angle", oddity.label if oddity else None)


class RollWeirdness(Command[Interview], frozen=True):
    """Stuck for an idea? Roll or pick something bizarre to build your questions on.

    It is secret.
    """

    oddity: Annotated[Oddity, ask("What went strange out there?")] | None = None

    button = "Find an oddity"
    refusal = "A reporter may take one oddity, before writing their questions."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Interview]) -> None:
        oddity = self.oddity or lists.roll_on(
            play, Oddity, "an oddity", seat=play.seat, only_for=(play.seat,)
        )
        play.emit(WeirdnessFound(Idea(play.seat, oddity)))


class ReporterCreated(Event[Interview], frozen=True):
    """A reporter arrived with four questions."""

    seat: int
    reporter: Reporter

    beat = Beat.CAST

    def apply(self, state: Interview) -> Interview:
        return state.with_reporter(self.reporter).named(self.seat, self.reporter.name)

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}, reporting for {self.reporter.outlet}."


class CreateReporter(Command[Interview], frozen=True):
    """Give your name, your outlet and four questions. Each stays secret until you ask it."""

    name: Annotated[Name, ask("What is your reporter called?")]
    outlet: Annotated[Name, ask("Which channel, paper or podcast sent you?")]
    questions: Annotated[
        tuple[Line, ...],
        Meta(min_length=QUESTIONS, max_length=QUESTIONS),
        ask(
            "Your four questions, in order. The first is ordinary. The rest let on that something"
            " ever more bizarre happened, but still ask about the sport."
        ),
    ]

    button = "Prepare your questions"
    refusal = "Everyone but the athlete creates one reporter."

    def decide(self, play: Play[Interview]) -> None:
        play.emit(
            ReporterCreated(play.seat, Reporter(play.seat, self.name, self.outlet, self.questions))
        )
