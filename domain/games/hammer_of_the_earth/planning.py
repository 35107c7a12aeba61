"""The Outriders, where they will go, and who answers for the plan."""

from typing import Annotated

from domain.core import GAME_MASTER, Beat, Command, Event, Play, player, replace, saying, who
from domain.core.prose import Line, LineBySeat, Name, Text, ask
from domain.games.hammer_of_the_earth.lists import Faction, Opportunity
from domain.games.hammer_of_the_earth.reckoning import mark_responsibility
from domain.games.hammer_of_the_earth.state import (
    HOURS,
    HOURS_EACH,
    OPPORTUNITIES,
    PLANNING_RESPONSIBILITY,
    Cause,
    Expedition,
    Outrider,
    Phase,
    unmarked,
)
from domain.mechanics import clock, flow, lists


class OutriderCreated(Event[Expedition], frozen=True):
    """A seat made its Outrider."""

    seat: int
    outrider: Outrider

    beat = Beat.CAST

    def apply(self, state: Expedition) -> Expedition:
        return state.with_outrider(self.seat, self.outrider).named(self.seat, self.outrider.name)

    def tell(self) -> Text:
        rider = f"{who(self.seat)} of the {self.outrider.faction.label}"
        return f"{player(self.seat)} plays {rider}. Their reason to ride: {self.outrider.motive}."


class CreateOutrider(Command[Expedition], frozen=True):
    """Make your Outrider.

    Everyone has Mind, Body and Spirit, and your faction gives a fourth trait. No trait starts
    better than another.
    """

    name: Annotated[Name, ask("What is your Outrider called?")]
    faction: Annotated[Faction, ask("Which faction raised you? It gives your fourth trait.")]
    motive: Annotated[Line, ask("What makes you leave the safety of the train?")]
    ties: Annotated[LineBySeat, ask("What is each of the other Outriders to you?")]

    button = "Create your Outrider"
    refusal = "Each seat but the Navigator’s creates one Outrider."

    def decide(self, play: Play[Expedition]) -> None:
        outrider = Outrider(self.name, self.faction, self.motive, self.ties, unmarked(self.faction))
        play.emit(OutriderCreated(play.seat, outrider))
        if len(play.state.outriders) == len(play.state.players):
            divine(play)


class OpportunitiesDivined(Event[Expedition], frozen=True):
    """The dice showed three places where fuel may be found."""

    opportunities: tuple[Opportunity, ...]

    beat = Beat.SETTING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, divined=self.opportunities)

    def tell(self) -> Text:
        places = "; ".join(each.label for each in self.opportunities)
        return f"The fuel will last three days. The stars show where more may lie: {places}."


def divine(play: Play[Expedition]) -> None:
    flow.start_phase(play, Phase.PLANNING)
    found: list[Opportunity] = []
    for _ in range(OPPORTUNITIES):
        found.append(
            lists.roll_on(play, Opportunity, "an opportunity", seat=GAME_MASTER, taken=found)
        )
    play.emit(OpportunitiesDivined(tuple(found)))


class OpportunityChosen(Event[Expedition], frozen=True):
    """The group settled on where to go."""

    opportunity: Opportunity
    reason: Line | None

    beat = Beat.SETTING

    def apply(self, state: Expedition) -> Expedition:
        return replace(state, chosen=self.opportunity)

    def tell(self) -> Text:
        return saying(f"The Outriders will make for {self.opportunity.label}", self.reason)


class ChooseOpportunity(Command[Expedition], frozen=True):
    """Record where the group has agreed to look for fuel. It shapes the story, not the odds."""

    opportunity: Annotated[Opportunity, ask("Where has the group agreed to go?")]
    reason: Annotated[Line, ask("What settled it?")] | None = None

    button = "Choose where to go"
    refusal = "The Navigator records one opportunity, once every Outrider is made."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(OpportunityChosen(self.opportunity, self.reason))


class Volunteer(Command[Expedition], frozen=True):
    """Take 3 Responsibility for the plan, which starts the journey.

    Whoever has most at the end gets the glory or the blame.
    """

    button = "Take Responsibility for the plan"
    refusal = "One Outrider takes Responsibility for the plan, once an opportunity is chosen."

    def decide(self, play: Play[Expedition]) -> None:
        set_out(play, play.seat, Cause.VOLUNTEERED)


class RollResponsibility(Command[Expedition], frozen=True):
    """If nobody volunteers, give 3 Responsibility to an Outrider at random. The journey starts."""

    button = "Draw lots for Responsibility"
    refusal = "The Navigator draws lots once an opportunity is chosen, if nobody has volunteered."

    def decide(self, play: Play[Expedition]) -> None:
        set_out(play, play.pick(play.state.living), Cause.DRAWN)


def set_out(play: Play[Expedition], responsible: int, cause: Cause) -> None:
    mark_responsibility(play, responsible, PLANNING_RESPONSIBILITY, cause)
    hours = HOURS_EACH * len(play.state.outriders)
    clock.start(play, HOURS, clock.Clock("The store of Hours", hours, hours, least=None, peril=-1))
    flow.start_phase(play, Phase.ROLLING, chapter="Into the Ruin")
