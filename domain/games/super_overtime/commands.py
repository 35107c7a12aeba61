from typing import Annotated

from domain.core import (
    GAME_MASTER,
    Command,
    Name,
    Passage,
    Play,
    ask,
)
from domain.games.super_overtime import action_events, court, events
from domain.games.super_overtime.lists import Limitation, Motivation, Power, Team
from domain.games.super_overtime.state import (
    BASKET,
    Difficulty,
    Final,
    Foul,
    Hero,
    Phase,
    Place,
    Result,
)
from domain.mechanics import flow, lists


class SetTeams(Command[Final], frozen=True):
    """Picks the home side. The other players are the away side, and the GM fills any gaps."""

    size: Annotated[int, ask("How many heroes a side?")]
    home: Annotated[tuple[int, ...], ask("Which players are on the home side?")]

    refusal = "The GM sets the teams, once."

    def decide(self, play: Play[Final]) -> None:
        taken = [
            Place(seat, Team.HOME if seat in self.home else Team.AWAY)
            for seat in play.state.players
        ]
        empty = [
            Place(GAME_MASTER, team)
            for team in Team
            for _ in range(self.size - sum(place.team is team for place in taken))
        ]
        play.emit(events.TeamsSet((*empty, *taken)))
        flow.start_phase(play, Phase.HEROES)


class CreateCharacter(Command[Final], frozen=True):
    """Names a hero, whose Motivation, Power and Limitation are then rolled."""

    name: Annotated[Name, ask("What name does the crowd chant?")]

    refusal = "A hero is created for each of your places, once the teams are set."

    def decide(self, play: Play[Final]) -> None:
        seat, place = play.seat, play.state.empty_place(play.seat)
        assert place is not None
        hero = Hero(
            place,
            seat,
            play.state.places[place].team,
            self.name,
            lists.roll_on(play, Motivation, "a Motivation", seat=seat),
            lists.roll_on(play, Power, "a Power", seat=seat),
            lists.roll_on(play, Limitation, "a Limitation", seat=seat),
        )
        play.emit(events.CharacterCreated(hero))
        if len(play.state.heroes) == len(play.state.places):
            court.tip_off(play)


class DeclareAction(Command[Final], frozen=True):
    """Says what the hero whose turn it is tries this round."""

    power: Annotated[bool, ask("Use your Power, and roll a d20 in place of 2d6?")]
    text: Annotated[Passage, ask("What do you try?")] | None = None

    refusal = "Heroes declare in turn, clockwise from the ball."

    def decide(self, play: Play[Final]) -> None:
        play.emit(action_events.ActionDeclared(play.state.up_next, self.power, self.text))
        court.next_turn(play)


class SetChecks(Command[Final], frozen=True):
    """Gives every hero a contest or a difficulty, and rolls them all."""

    contests: Annotated[tuple[tuple[int, ...], ...], ask("Which pairs of heroes clash?")] = ()
    difficulties: Annotated[tuple[Difficulty, ...], ask("What does each other hero need?")] = ()
    motivated: Annotated[tuple[int, ...], ask("Whose action suits their Motivation?")] = ()

    refusal = "The GM sets the checks once every hero has declared."

    @property
    def heroes(self) -> list[int]:
        paired = [hero for pair in self.contests for hero in pair]
        return paired + [each.hero for each in self.difficulties]

    def decide(self, play: Play[Final]) -> None:
        heroes = play.state.heroes
        levels = {each.hero: each.level for each in self.difficulties}
        opponents = {
            one: heroes[other] for pair in self.contests for one, other in (pair, pair[::-1])
        }
        for hero in play.state.order:
            play.emit(
                action_events.CheckSet(
                    heroes[hero], levels.get(hero), opponents.get(hero), hero in self.motivated
                )
            )
        court.roll_actions(play)


class Reroll(Command[Final], frozen=True):
    """Spends being Amped on a second roll, which stands."""

    hero: Annotated[int, ask("Which hero?")]

    refusal = "An Amped hero may reroll once, unless they have already met their difficulty."

    def decide(self, play: Play[Final]) -> None:
        _decide_reroll(play, self.hero, rerolling=True)


class KeepRoll(Command[Final], frozen=True):
    """Declines an Amped hero's reroll."""

    hero: Annotated[int, ask("Which hero?")]

    refusal = "A roll is kept by an Amped hero who could reroll it."

    def decide(self, play: Play[Final]) -> None:
        _decide_reroll(play, self.hero, rerolling=False)


def _decide_reroll(play: Play[Final], hero: int, *, rerolling: bool) -> None:
    play.emit(action_events.RerollDecided(play.state.heroes[hero], rerolling))
    if not play.state.deciding:
        court.resolve(play)


class CloseRound(Command[Final], frozen=True):
    """Tells the round's outcome: any basket, any fouls, who has the ball and the time left."""

    ball: Annotated[int, ask("Who has the ball next?")]
    seconds: Annotated[int, ask("How many seconds are left?")] | None = None
    scorer: Annotated[int, ask("Who scores?")] | None = None
    fouls: Annotated[tuple[Foul, ...], ask("Who broke which rule?")] = ()
    overturned: Annotated[tuple[int, ...], ask("Whose wild Power spoils their success?")] = ()
    text: Annotated[Passage, ask("What does the crowd see?")] | None = None

    refusal = "The GM closes a round once every action is resolved."

    def decide(self, play: Play[Final]) -> None:
        heroes = play.state.heroes
        play.emit(*(action_events.SuccessOverturned(heroes[hero]) for hero in self.overturned))
        if self.text:
            play.emit(events.PlayDescribed(self.text))
        for foul in self.fouls:
            offender = heroes[foul.hero]
            play.emit(
                events.FoulCalled(
                    offender, foul.offence, play.state.score.adding(offender.team, -1)
                )
            )
        scorer = None if self.scorer is None else heroes[self.scorer]
        if scorer:
            play.emit(events.BasketScored(scorer, play.state.score.adding(scorer.team, BASKET)))
        amped = [
            heroes[hero]
            for hero, each in sorted(play.state.actions.items())
            if each.motivated and each.succeeded
        ]
        play.emit(events.RoundClosed(self.ball, self.seconds))

        if self.seconds is None and scorer:
            _crown(play, scorer.team, Result.WON_IN_SUDDEN_DEATH)
        elif self.seconds == 0 and (leader := play.state.score.leader):
            _crown(play, leader, Result.WON_ON_CLOCK)
        else:
            play.emit(*map(events.HeroAmped, amped))
            if self.seconds == 0:
                play.emit(events.SuddenDeathStarted())
            court.start_round(play)


def _crown(play: Play[Final], team: Team, result: Result) -> None:
    play.emit(events.TitleWon(team, play.state.score))
    flow.end(play, result)
