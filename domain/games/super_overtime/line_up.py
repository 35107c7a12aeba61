"""The teams, their heroes and the tip-off."""

from typing import Annotated

from domain.core import GAME_MASTER, Beat, Command, Event, Play, listing, player, put, replace
from domain.core.prose import Name, Text, ask
from domain.games.super_overtime.declaring import roll_for, start_round
from domain.games.super_overtime.lists import Limitation, Motivation, Power, Team
from domain.games.super_overtime.state import (
    Figures,
    Final,
    Hero,
    HeroEvent,
    Momentum,
    Phase,
    Place,
)
from domain.mechanics import flow, lists


class TeamsSet(Event[Final], frozen=True):
    """The GM picked the teams. A place's index is the id of the hero who fills it."""

    places: tuple[Place, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return replace(state, places=self.places)

    def tell(self) -> Text:
        home, away = (
            listing(dict.fromkeys(player(each.seat) for each in self.places if each.team is team))
            for team in Team
        )
        return f"The home side is played by {home}, and the away side by {away}."


class SetTeams(Command[Final], frozen=True):
    """Pick the home side. The other players are the away side, and you play any empty place."""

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
        play.emit(TeamsSet((*empty, *taken)))
        flow.start_phase(play, Phase.HEROES)


class CharacterCreated(HeroEvent, frozen=True):
    """A hero was named, and their traits were rolled."""

    beat = Beat.CAST

    def apply(self, state: Final) -> Final:
        hero = self.hero
        state = replace(
            state,
            heroes=put(state.heroes, hero.id, hero),
            momentum=put(state.momentum, hero.id, Momentum()),
            figures=put(state.figures, hero.id, Figures()),
        )
        return state if hero.seat == GAME_MASTER else state.named(hero.seat, hero.name)

    def tell(self) -> Text:
        hero = self.hero
        return (
            f"{player(hero.seat)} plays {hero.name}, who is on {hero.team.label} and out"
            f" {hero.motivation.label}. Power: {hero.power.label}."
            f" Limitation: {hero.limitation.label}."
        )


class CreateCharacter(Command[Final], frozen=True):
    """Name a basketball hero. The dice then give them a Motivation, a Power and a Limitation."""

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
        play.emit(CharacterCreated(hero))
        if len(play.state.heroes) == len(play.state.places):
            tip_off(play)


class TipOffWon(HeroEvent, frozen=True):
    """One team's d20s added up to more, and its highest roller took the ball."""

    total: int
    against: int

    beat = Beat.SETTING

    def apply(self, state: Final) -> Final:
        return replace(state, ball=self.hero.id)

    def tell(self) -> Text:
        return (
            f"The final goes to overtime. {self.hero.name} takes the tip-off for"
            f" {self.hero.team.label}, {self.total} to {self.against}."
        )


def tip_off(play: Play[Final]) -> None:
    heroes = [hero for _, hero in sorted(play.state.heroes.items())]
    totals = dict.fromkeys(Team, 0)
    while totals[Team.HOME] == totals[Team.AWAY]:
        faces = {hero: roll_for(play, hero, "tip-off", sides=20)[0] for hero in heroes}
        totals = {team: sum(faces[hero] for hero in heroes if hero.team is team) for team in Team}
    team = max(Team, key=totals.__getitem__)
    holder = max((hero for hero in heroes if hero.team is team), key=faces.__getitem__)
    play.emit(TipOffWon(holder, totals[team], totals[team.other]))
    start_round(play)
