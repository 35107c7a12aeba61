"""The GM's call on a round: baskets, fouls, the clock and the title."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, put, replace
from domain.games.super_overtime.declaring import start_round
from domain.games.super_overtime.lists import Offence, Team
from domain.games.super_overtime.state import (
    BASKET,
    ActionEvent,
    Final,
    Foul,
    HeroEvent,
    Momentum,
    Result,
    Score,
    time_left,
)
from domain.mechanics import flow


class SuccessOverturned(ActionEvent, frozen=True):
    """The GM turned an uncontrolled Power's success into a failure."""

    def apply(self, state: Final) -> Final:
        return state.with_action(self.hero.id, replace(self.action(state), succeeded=False))

    def tell(self) -> Text:
        return f"{self.hero.name}’s wild Power undoes their own good work."


class PlayDescribed(Event[Final], frozen=True):
    """The GM told how the round went."""

    text: Passage

    def tell(self) -> Text:
        return f"{self.text}."


class FoulCalled(HeroEvent, frozen=True):
    """A foul cost the hero's team a point, leaving `score`."""

    offence: Offence
    score: Score

    def apply(self, state: Final) -> Final:
        before = state.figures[self.hero.id]
        state = state.with_figures(self.hero.id, replace(before, fouls=before.fouls + 1))
        return replace(state, score=self.score)

    def tell(self) -> Text:
        return f"A foul on {self.hero.name} for {self.offence.label}: {self.score.reading}."


class BasketScored(HeroEvent, frozen=True):
    """A hero scored 2 points, leaving `score`."""

    score: Score

    @property
    def beat(self) -> Beat:
        took_the_lead = (
            self.score.leader is self.hero.team and abs(self.score.home - self.score.away) <= BASKET
        )
        return Beat.TURNING_POINT if took_the_lead else Beat.STORY

    def apply(self, state: Final) -> Final:
        before = state.figures[self.hero.id]
        state = state.with_figures(self.hero.id, replace(before, baskets=before.baskets + 1))
        return replace(state, score=self.score)

    def tell(self) -> Text:
        return f"{self.hero.name} scores: {self.score.reading}."


class RoundClosed(Event[Final], frozen=True):
    """The round's results became each hero's momentum, and the clock and ball moved on."""

    ball: int
    seconds: int | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        actions, leader = sorted(state.actions.items()), state.score.leader or state.last_leader
        return replace(
            state,
            ball=self.ball,
            seconds=self.seconds,
            actions={},
            rounds=state.rounds + 1,
            momentum={
                hero: Momentum(failed=not each.succeeded, used_power=each.power)
                for hero, each in actions
            },
            figures={hero: state.figures[hero].adding(each) for hero, each in actions},
            last_leader=leader,
            lead_changes=state.lead_changes + (state.last_leader not in (None, leader)),
        )

    def tell(self) -> Text:
        return f"The round is over. {time_left(self.seconds)}."


class HeroAmped(HeroEvent, frozen=True):
    """A hero succeeded in keeping with their Motivation, and may reroll their next action."""

    def apply(self, state: Final) -> Final:
        amped = replace(state.momentum[self.hero.id], amped=True)
        return replace(state, momentum=put(state.momentum, self.hero.id, amped))

    def tell(self) -> Text:
        return f"{self.hero.name} came {self.hero.motivation.label}, and is Amped."


class SuddenDeathStarted(Event[Final], frozen=True):
    """The clock ran out with the teams level."""

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Final) -> Final:
        return replace(state, seconds=None)

    def tell(self) -> Text:
        return "The buzzer sounds with nothing between them. The next basket takes the title."


class TitleWon(Event[Final], frozen=True):
    """A team won the championship."""

    team: Team
    score: Score

    beat = Beat.ENDING

    def apply(self, state: Final) -> Final:
        return replace(state, winner=self.team)

    def tell(self) -> Text:
        return f"The title goes to {self.team.label}: {self.score.reading}."


class CloseRound(Command[Final], frozen=True):
    """Tell how the round went, and run the clock down as far as the drama asks.

    A basket is 2 points and hands the ball over. Each foul takes 1 off.
    """

    ball: Annotated[int, ask("Who has the ball next?")]
    seconds: Annotated[int, ask("How many seconds are left? At 0, the side ahead wins.")] | None = (
        None
    )
    scorer: Annotated[int, ask("Who scores?")] | None = None
    fouls: Annotated[
        tuple[Foul, ...], ask("Did anyone foul? Each foul costs their side a point.")
    ] = ()
    overturned: Annotated[
        tuple[int, ...], ask("Whose Power ran so wild that their success becomes a failure?")
    ] = ()
    text: Annotated[Passage, ask("What does the crowd see?")] | None = None

    refusal = "The GM closes a round once every action is resolved."

    def decide(self, play: Play[Final]) -> None:
        heroes = play.state.heroes
        play.emit(*(SuccessOverturned(heroes[hero]) for hero in self.overturned))
        if self.text:
            play.emit(PlayDescribed(self.text))
        for foul in self.fouls:
            offender = heroes[foul.hero]
            play.emit(
                FoulCalled(offender, foul.offence, play.state.score.adding(offender.team, -1))
            )
        scorer = None if self.scorer is None else heroes[self.scorer]
        if scorer:
            play.emit(BasketScored(scorer, play.state.score.adding(scorer.team, BASKET)))
        amped = [
            heroes[hero]
            for hero, each in sorted(play.state.actions.items())
            if each.motivated and each.succeeded
        ]
        play.emit(RoundClosed(self.ball, self.seconds))

        if self.seconds is None and scorer:
            _crown(play, scorer.team, Result.WON_IN_SUDDEN_DEATH)
        elif self.seconds == 0 and (leader := play.state.score.leader):
            _crown(play, leader, Result.WON_ON_CLOCK)
        else:
            play.emit(*map(HeroAmped, amped))
            if self.seconds == 0:
                play.emit(SuddenDeathStarted())
            start_round(play)


def _crown(play: Play[Final], team: Team, result: Result) -> None:
    play.emit(TitleWon(team, play.state.score))
    flow.end(play, result)
