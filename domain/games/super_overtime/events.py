"""What happens to the match: its line-up, its score and its clock."""

from domain.core import (
    GAME_MASTER,
    Beat,
    Event,
    Passage,
    Text,
    listing,
    player,
    put,
    replace,
)
from domain.games.super_overtime.lists import Offence, Team
from domain.games.super_overtime.state import (
    BASKET,
    Figures,
    Final,
    Hero,
    Momentum,
    Place,
    Score,
    time_left,
)


class _HeroEvent(Event[Final], frozen=True):
    hero: Hero

    @property
    def concerns(self) -> int:
        return self.hero.seat


class TeamsSet(Event[Final], frozen=True):
    """The GM picked the teams. A place's index is the id of the hero who fills it."""

    places: tuple[Place, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Final) -> Final:
        return replace(state, places=self.places)

    def tell(self) -> Text:
        home, away = (
            listing(player(each.seat) for each in self.places if each.team is team) for team in Team
        )
        return f"The home side is played by {home}, and the away side by {away}."


class CharacterCreated(_HeroEvent, frozen=True):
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


class TipOffWon(_HeroEvent, frozen=True):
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


class RoundStarted(_HeroEvent, frozen=True):
    """A round began with the ball in this hero's hands."""

    seconds: int | None
    score: Score

    beat = Beat.CHAPTER
    tension = 1

    @property
    def heading(self) -> Text:
        return f"{time_left(self.seconds)}: {self.score.reading}"

    def tell(self) -> Text:
        return f"{self.hero.name} has the ball for {self.hero.team.label}."


class PlayDescribed(Event[Final], frozen=True):
    """The GM told how the round went."""

    text: Passage

    def tell(self) -> Text:
        return f"{self.text}."


class FoulCalled(_HeroEvent, frozen=True):
    """A foul cost the hero's team a point, leaving `score`."""

    offence: Offence
    score: Score

    def apply(self, state: Final) -> Final:
        before = state.figures[self.hero.id]
        state = state.with_figures(self.hero.id, replace(before, fouls=before.fouls + 1))
        return replace(state, score=self.score)

    def tell(self) -> Text:
        return f"A foul on {self.hero.name} for {self.offence.label}: {self.score.reading}."


class BasketScored(_HeroEvent, frozen=True):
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


class HeroAmped(_HeroEvent, frozen=True):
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
