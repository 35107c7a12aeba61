from domain.core import Beat, Event, Name, Passage, Text, listing, player, put, replace, saying, who
from domain.games.going_dark.lists import Attribute, Equipment, Move, Question
from domain.games.going_dark.state import (
    Agency,
    Agent,
    Finding,
    Grade,
    Mission,
    Modifier,
    MoveMade,
    Operation,
)

_ON_A_TARGET = {
    Grade.SUCCESS: "It takes effect.",
    Grade.PARTIAL: "It takes effect.",
    Grade.MISS: "The attempt leaves them in danger.",
}
CONSEQUENCES = {
    Move.ENGAGE: {
        Grade.SUCCESS: "The threat is ended.",
        Grade.PARTIAL: "The target is exposed, and still dangerous.",
        Grade.MISS: "Trouble follows.",
    },
    Move.EVASION: {
        Grade.SUCCESS: "They are clear, for now.",
        Grade.PARTIAL: "They get clear, but give something away.",
        Grade.MISS: "Their cover is blown.",
    },
    Move.APPLY_TRAINING: {
        Grade.SUCCESS: "The obstacle is behind them.",
        Grade.PARTIAL: "They are through, and may have been noticed.",
        Grade.MISS: "The obstacle holds, and trouble follows.",
    },
    Move.AID: _ON_A_TARGET,
    Move.INTERFERE: _ON_A_TARGET,
}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _term(number: int, reason: Text) -> Text:
    return f"{'−' if number < 0 else '+'} {abs(number)} {reason}"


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


class MoveResolved(Event[Operation], frozen=True):
    """An agent made a move, using up its modifiers. `gear` is the equipment that added 1."""

    seat: int
    move: Move
    target: int | Name | None
    text: Passage | None
    faces: tuple[int, ...]
    attribute: Attribute
    score: int
    gear: Equipment | None
    modifiers: tuple[Modifier, ...]
    total: int
    result: Grade

    @property
    def tension(self) -> int:
        return {Grade.SUCCESS: -1, Grade.PARTIAL: 0, Grade.MISS: 1}[self.result]

    def apply(self, state: Operation) -> Operation:
        return replace(
            state,
            modifiers=tuple(each for each in state.modifiers if each.target != self.seat),
            moves=(*state.moves, MoveMade(self.seat, self.move, self.result, state.scenes)),
        )

    def tell(self) -> Text:
        terms = [" + ".join(map(str, self.faces)), _term(self.score, f"for {self.attribute.label}")]
        terms += [_term(1, f"for the {self.gear.label}")] if self.gear else []
        terms += [_term(each.amount, f"from {who(each.giver)}") for each in self.modifiers]
        consequence = CONSEQUENCES[self.move][self.result]
        if isinstance(self.target, str) and self.result is not Grade.MISS:
            consequence = "Things go the agency’s way."
        attempt = saying(f"{who(self.seat)} {self._deed}", self.text)
        total = str(self.total).replace("-", "−")
        return f"{attempt} {' '.join(terms)} makes {total}, {self.result.label}. {consequence}"

    @property
    def _deed(self) -> Text:
        target = who(self.target) if isinstance(self.target, int) else self.target
        return {
            Move.ENGAGE: "engages",
            Move.EVASION: "evades",
            Move.APPLY_TRAINING: "applies their training",
            Move.AID: f"aids {target}",
            Move.INTERFERE: f"interferes with {target}",
        }[self.move]


class ModifierGranted(Event[Operation], frozen=True):
    """Aid or interference took effect on an agent, in place of any from the same giver."""

    modifier: Modifier

    beat = Beat.BOOKKEEPING

    def apply(self, state: Operation) -> Operation:
        new = self.modifier
        kept = (
            old for old in state.modifiers if (old.giver, old.target) != (new.giver, new.target)
        )
        return replace(state, modifiers=(*kept, new), modifiers_granted=state.modifiers_granted + 1)

    def tell(self) -> Text:
        new = self.modifier
        return (
            f"{who(new.target)} takes {signed(new.amount)} from {who(new.giver)} into their next"
            " move."
        )


class HarmDealt(Event[Operation], frozen=True):
    """An agent took Harm, which costs the Plate and Vigor given here."""

    seat: int
    amount: int
    plate: int
    vigor: int
    text: Passage | None

    def tell(self) -> Text:
        lost = ((self.plate, "Plate"), (self.vigor, "Vigor"))
        cost = listing(f"{points} {track}" for points, track in lost if points)
        return saying(f"{who(self.seat)} takes {self.amount} Harm, losing {cost}", self.text)


class AgentKilled(Event[Operation], frozen=True):
    """An agent's Vigor ran out."""

    seat: int

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Operation) -> Operation:
        modifiers = tuple(each for each in state.modifiers if each.target != self.seat)
        return replace(state, killed=(*state.killed, self.seat), modifiers=modifiers)

    def tell(self) -> Text:
        return f"{who(self.seat)} is dead."


class MissionEnded(Event[Operation], frozen=True):
    """The game master brought the mission to an end."""

    text: Passage | None

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return saying("The mission is over", self.text)


class DebriefAnswered(Event[Operation], frozen=True):
    """A seat answered one of the debrief's questions, in place of any earlier answer."""

    seat: int
    question: Question
    finding: Finding

    beat = Beat.KEEPSAKE

    def apply(self, state: Operation) -> Operation:
        return replace(state, findings=put(state.findings, self.question, self.finding))

    def tell(self) -> Text:
        return f"{self.question.label} {who(self.seat)} reports: {self.finding.wording}"
