"""The agents, their agency and their mission."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Play, listing, player, put, replace, who
from domain.core.prose import Line, Name, Text, ask
from domain.games.going_dark.lists import (
    Attachment,
    Attribute,
    Equipment,
    Era,
    Location,
    Objective,
    Opposition,
    Specialization,
    Weapon,
)
from domain.games.going_dark.state import (
    PLATE,
    STARTING_PLATE,
    STARTING_VIGOR,
    VIGOR,
    Agency,
    Agent,
    Mission,
    Operation,
    Phase,
)
from domain.mechanics import clock, flow, lists
from domain.mechanics.clock import Clock
from domain.mechanics.lists import Own

Score = Annotated[int, Meta(ge=-1, le=1)]


class AgentCreated(Event[Operation], frozen=True):
    """A seat made its agent."""

    seat: int
    agent: Agent

    beat = Beat.CAST

    def apply(self, state: Operation) -> Operation:
        agents = put(state.agents, self.seat, self.agent)
        return replace(state, agents=agents).named(self.seat, self.agent.name)

    def tell(self) -> Text:
        agent = self.agent
        best = listing(each.label for each in Attribute if agent.attributes[each] > 0)
        return (
            f"{player(self.seat)} plays {who(self.seat)}, strongest in {best}. On file:"
            f" {agent.background}."
        )


class CreateAgent(Command[Operation], frozen=True):
    """Say who you play. Give two attributes +1, one 0 and one −1: you add them to your rolls."""

    name: Annotated[Name, ask("What does the team call you?")]
    background: Annotated[Line, ask("What does your file say about you?")]
    combat: Annotated[Score, ask("Combat, from −1 to +1: how are you with fists and firearms?")]
    observation: Annotated[
        Score, ask("Observation, from −1 to +1: how much do you notice and work out?")
    ]
    technical: Annotated[
        Score, ask("Technical, from −1 to +1: how are you with locks, wires and tradecraft?")
    ]
    interpersonal: Annotated[Score, ask("Interpersonal, from −1 to +1: how are you with people?")]
    weapon: Annotated[
        Weapon, ask("Which weapon do you carry? It shapes the story, and changes no roll.")
    ]
    attachment: Annotated[Attachment, ask("What is it fitted with?")]
    equipment: Annotated[Equipment, ask("What else do you carry?")]

    button = "Create your agent"
    refusal = "Everyone but the game master creates one agent."

    @property
    def attributes(self) -> dict[Attribute, int]:
        scores = self.combat, self.observation, self.technical, self.interpersonal
        return dict(zip(Attribute, scores, strict=True))

    def decide(self, play: Play[Operation]) -> None:
        seat = play.seat
        agent = Agent(
            self.name,
            self.background,
            self.attributes,
            self.weapon,
            self.attachment,
            self.equipment,
        )
        play.emit(AgentCreated(seat, agent))
        plate = STARTING_PLATE + (self.equipment is Equipment.BODY_ARMOUR)
        for track, points in ((PLATE, plate), (VIGOR, STARTING_VIGOR)):
            full = Clock(track.title(), points, points, seat=seat, peril=-1)
            clock.start(play, clock.of(seat, track), full)


class AgencyDesigned(Event[Operation], frozen=True):
    """The agency was written up, in place of any earlier one."""

    agency: Agency

    # It may yet be replaced, so the recap leaves the final one to the mission report.
    beat = Beat.KEEPSAKE

    def apply(self, state: Operation) -> Operation:
        return replace(state, agency=self.agency)

    def tell(self) -> Text:
        work = listing(each.label for each in self.agency.specializations)
        return (
            f"The agency is {self.agency.name}, which handles {work} in"
            f" {self.agency.setting.label}."
        )


class DesignAgency(Command[Operation], frozen=True):
    """Say whom the team works for. It sets the mood, and replaces any earlier design."""

    name: Annotated[Name, ask("What is the agency called?")]
    setting: Annotated[Era, ask("When does it operate?")]
    specializations: Annotated[
        tuple[Specialization, ...], ask("Which two kinds of work is it for?")
    ]

    button = "Design the agency"
    refusal = "The agency is designed before the mission is set."

    def decide(self, play: Play[Operation]) -> None:
        play.emit(AgencyDesigned(Agency(self.name, self.setting, self.specializations)))


class MissionSet(Event[Operation], frozen=True):
    """The game master gave the team its mission."""

    mission: Mission

    beat = Beat.SETTING

    def apply(self, state: Operation) -> Operation:
        return replace(state, mission=self.mission)

    def tell(self) -> Text:
        mission = self.mission
        return (
            f"The orders: {mission.objective.label}. The place: {mission.location.label}. In the"
            f" way: {mission.opposition.label}."
        )


class SetMission(Command[Operation], frozen=True):
    """Give the team its mission. Pick each part, write your own, or let a die decide."""

    objective: Annotated[Objective | Own | None, ask("What must the team do?")] = None
    location: Annotated[Location | Own | None, ask("Where does it happen?")] = None
    opposition: Annotated[Opposition | Own | None, ask("Who stands in the way?")] = None

    button = "Set the mission"
    refusal = "The game master sets one mission, once the agents and the agency are ready."

    def decide(self, play: Play[Operation]) -> None:
        mission = Mission(
            lists.resolve(play, Objective, self.objective, "the objective"),
            lists.resolve(play, Location, self.location, "the location"),
            lists.resolve(play, Opposition, self.opposition, "the opposition"),
        )
        play.emit(MissionSet(mission))
        flow.start_phase(play, Phase.MISSION)
