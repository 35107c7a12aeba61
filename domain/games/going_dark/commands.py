from typing import Annotated

from msgspec import Meta

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.going_dark import events
from domain.games.going_dark.lists import (
    Attachment,
    Attribute,
    Equipment,
    Era,
    Location,
    Move,
    Objective,
    Opposition,
    Question,
    Specialization,
    Weapon,
)
from domain.games.going_dark.state import (
    MODIFIERS,
    PLATE,
    STARTING_PLATE,
    STARTING_VIGOR,
    VIGOR,
    Agency,
    Agent,
    Finding,
    Grade,
    Mission,
    Modifier,
    Operation,
    Phase,
    Result,
)
from domain.mechanics import clock, dice, flow, lists, scenes
from domain.mechanics.clock import Clock
from domain.mechanics.lists import Own

Score = Annotated[int, Meta(ge=-1, le=1)]


class CreateAgent(Command[Operation], frozen=True):
    """Makes your agent, sharing +1, +1, 0 and -1 among the four attributes."""

    name: Annotated[Name, ask("What does the team call you?")]
    background: Annotated[Line, ask("What does your file say about you?")]
    combat: Annotated[Score, ask("Combat: how are you with fists and firearms?")]
    observation: Annotated[Score, ask("Observation: how much do you notice and work out?")]
    technical: Annotated[Score, ask("Technical: how good is your tradecraft?")]
    interpersonal: Annotated[Score, ask("Interpersonal: how are you with people?")]
    weapon: Annotated[Weapon, ask("Which weapon do you sign out?")]
    attachment: Annotated[Attachment, ask("What is it fitted with?")]
    equipment: Annotated[Equipment, ask("What else do you carry?")]

    button = "Create your agent"
    refusal = "Each seat but the game master’s creates one agent."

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
        play.emit(events.AgentCreated(seat, agent))
        plate = STARTING_PLATE + (self.equipment is Equipment.BODY_ARMOUR)
        for track, points in ((PLATE, plate), (VIGOR, STARTING_VIGOR)):
            full = Clock(track.title(), points, points, seat=seat, peril=-1)
            clock.start(play, clock.of(seat, track), full)


class DesignAgency(Command[Operation], frozen=True):
    """Writes up the agency, in place of any earlier one."""

    name: Annotated[Name, ask("What is the agency called?")]
    setting: Annotated[Era, ask("When does it operate?")]
    specializations: Annotated[
        tuple[Specialization, ...], ask("Which two kinds of work is it for?")
    ]

    button = "Design the agency"
    refusal = "The agency is designed before the mission is set."

    def decide(self, play: Play[Operation]) -> None:
        play.emit(events.AgencyDesigned(Agency(self.name, self.setting, self.specializations)))


class SetMission(Command[Operation], frozen=True):
    """Gives the team its mission. Whatever is left blank is rolled."""

    objective: Annotated[Objective | Own | None, ask("What must the team do?")] = None
    location: Annotated[Location | Own | None, ask("Where?")] = None
    opposition: Annotated[Opposition | Own | None, ask("Who stands in the way?")] = None

    button = "Set the mission"
    refusal = "The game master sets one mission, once the agents and the agency are ready."

    def decide(self, play: Play[Operation]) -> None:
        mission = Mission(
            lists.resolve(play, Objective, self.objective, "the objective"),
            lists.resolve(play, Location, self.location, "the location"),
            lists.resolve(play, Opposition, self.opposition, "the opposition"),
        )
        play.emit(events.MissionSet(mission))
        flow.start_phase(play, Phase.MISSION)


class FrameScene(Command[Operation], frozen=True):
    """Opens the mission's next scene."""

    text: Annotated[Passage, ask("Where is the team, and what faces it?")] | None = None

    button = "Frame a scene"
    refusal = "The game master frames scenes during the mission."

    def decide(self, play: Play[Operation]) -> None:
        scenes.frame(play, self.text)


class MakeMove(Command[Operation], frozen=True):
    """Rolls two dice and adds an attribute, any gear, and any aid or interference."""

    move: Move
    attribute: Annotated[Attribute, ask("Which attribute are you relying on?")]
    use_gear: Annotated[bool, ask("Does your equipment’s +1 apply here?")] = False
    target: (
        Annotated[int | Name, ask("On whom? A seat, or a non-player character’s name.")] | None
    ) = None
    text: Annotated[Passage, ask("What do you do?")] | None = None

    refusal = "A move is made by a living agent, in a scene."

    def decide(self, play: Play[Operation]) -> None:
        seat = play.seat
        agent, modifiers = play.state.agents[seat], play.state.modifiers_on(seat)
        score, gear = agent.attributes[self.attribute], agent.equipment if self.use_gear else None
        faces = dice.pool(play, 2, self.move.label, seat=seat)
        total = sum(faces) + score + self.use_gear + sum(each.amount for each in modifiers)
        result = Grade.of(total)
        play.emit(
            events.MoveResolved(
                seat,
                self.move,
                self.target,
                self.text,
                faces,
                self.attribute,
                score,
                gear,
                modifiers,
                total,
                result,
            )
        )
        if isinstance(self.target, int) and result is not Grade.MISS:
            play.emit(events.ModifierGranted(Modifier(seat, self.target, MODIFIERS[self.move])))


class DealHarm(Command[Operation], frozen=True):
    """Harms an agent, whose Plate goes before their Vigor."""

    seat: Annotated[int, ask("Who is hurt?")]
    amount: Annotated[int, ask("How much Harm?")]
    text: Annotated[Passage, ask("What hits them?")] | None = None

    refusal = "The game master deals Harm during the mission."

    def decide(self, play: Play[Operation]) -> None:
        plate, vigor = play.state.health(self.seat)
        absorbed = min(self.amount, plate.value)
        wounds = min(self.amount - absorbed, vigor.value)
        play.emit(events.HarmDealt(self.seat, self.amount, absorbed, wounds, self.text))
        clock.tick(play, clock.of(self.seat, PLATE), -absorbed)
        if not clock.tick(play, clock.of(self.seat, VIGOR), -wounds).value:
            play.emit(events.AgentKilled(self.seat))
        if not play.state.living:
            _start_debrief(play)


class EndMission(Command[Operation], frozen=True):
    """Ends the mission, and starts the debrief."""

    text: Annotated[Passage, ask("How does the team get out?")] | None = None

    button = "End the mission"
    refusal = "The game master ends the mission, while it is under way."

    def decide(self, play: Play[Operation]) -> None:
        play.emit(events.MissionEnded(self.text))
        _start_debrief(play)


def _start_debrief(play: Play[Operation]) -> None:
    scenes.cut(play)
    flow.start_phase(play, Phase.DEBRIEF)


class AnswerDebrief(Command[Operation], frozen=True):
    """Answers one of the debrief's four questions, in place of any earlier answer."""

    question: Question
    yes: Annotated[bool, ask("Yes or no?")] | None = None
    text: Annotated[Passage, ask("What goes in the report?")] | None = None

    refusal = "The debrief’s questions are answered once the mission is over."

    def decide(self, play: Play[Operation]) -> None:
        play.emit(events.DebriefAnswered(play.seat, self.question, Finding(self.yes, self.text)))


class CloseDebrief(Command[Operation], frozen=True):
    """Files the report, and ends the game."""

    button = "Close the debrief"
    refusal = "The game master closes the debrief, once all four questions are answered."

    def decide(self, play: Play[Operation]) -> None:
        findings = play.state.findings
        success = (
            Result.CLEAN_SUCCESS if findings[Question.COLLATERAL].yes else Result.MESSY_SUCCESS
        )
        flow.end(play, success if findings[Question.OBJECTIVE].yes else Result.FAILURE)
