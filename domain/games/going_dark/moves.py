"""A move: two dice and an attribute, with any gear, aid and interference."""

from typing import Annotated

from domain.core import Beat, Command, Event, Name, Passage, Play, Text, ask, replace, saying, who
from domain.games.going_dark.lists import Attribute, Equipment, Move
from domain.games.going_dark.state import MODIFIERS, Grade, Modifier, MoveMade, Operation
from domain.mechanics import dice

CONSEQUENCES = {
    Move.ENGAGE: {
        Grade.SUCCESS: "The threat is ended.",
        Grade.PARTIAL: "The threat is in the open, and still dangerous.",
        Grade.MISS: "Trouble follows.",
    },
    Move.EVASION: {
        Grade.SUCCESS: "The danger passes, for now.",
        Grade.PARTIAL: "It works, but the enemy learns something.",
        Grade.MISS: "There is no getting clear.",
    },
    Move.APPLY_TRAINING: {
        Grade.SUCCESS: "The way is open.",
        Grade.PARTIAL: "The way is open, but someone may have noticed.",
        Grade.MISS: "The way stays shut, and trouble follows.",
    },
    Move.AID: {
        Grade.SUCCESS: "It helps.",
        Grade.PARTIAL: "It helps.",
        Grade.MISS: "It is no help, and it draws danger.",
    },
    Move.INTERFERE: {
        Grade.SUCCESS: "It gets in their way.",
        Grade.PARTIAL: "It gets in their way.",
        Grade.MISS: "It backfires.",
    },
}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _term(number: int, reason: Text) -> Text:
    return f"{'−' if number < 0 else '+'} {abs(number)} {reason}"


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
        total = str(self.total).replace("-", "−")
        working = f"{' '.join(terms)} makes {total}, {self.result.label}."
        return f"{self.attempt} {working} {self.consequence}"

    @property
    def attempt(self) -> Text:
        return saying(f"{who(self.seat)} {self._deed}", self.text)

    @property
    def consequence(self) -> Text:
        if isinstance(self.target, str) and self.result is not Grade.MISS:
            return "Things go the agency’s way."
        return CONSEQUENCES[self.move][self.result]

    @property
    def _deed(self) -> Text:
        target = who(self.target) if isinstance(self.target, int) else self.target
        return {
            Move.ENGAGE: "takes on a threat",
            Move.EVASION: "tries to keep clear",
            Move.APPLY_TRAINING: "tackles an obstacle",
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


class MakeMove(Command[Operation], frozen=True):
    """Roll two dice and add an attribute, any gear, and any aid or interference."""

    move: Annotated[Move, ask("Which move?")]
    attribute: Annotated[Attribute, ask("What do you use? Each shows your odds of 7 or more.")]
    use_gear: Annotated[bool, ask("Does your equipment’s +1 apply here?")] = False
    target: Annotated[int | Name, ask("On whom: a teammate, or someone else?")] | None = None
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
            MoveResolved(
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
            play.emit(ModifierGranted(Modifier(seat, self.target, MODIFIERS[self.move])))
