"""A situation, the fragments' answer to it, and the reward for a 6."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, listing, put, replace, saying, who
from domain.core.prose import Line, Passage, Text, ask
from domain.games.neural_splinters.state import (
    REWARDED_ON,
    Attempt,
    Clause,
    Effect,
    OpenReward,
    Reward,
    Splinters,
)
from domain.mechanics import dice, scenes


class PresentSituation(Command[Splinters], frozen=True):
    """Tell what the AI meets next.

    The fragments must answer with the few phrases that they hold.
    """

    text: Annotated[Passage, ask("What comes in through the AI’s senses?")] | None = None

    button = "Present a situation"
    refusal = "The game master presents a situation during play, while no reward is open."

    def decide(self, play: Play[Splinters]) -> None:
        scenes.frame(play, self.text, title=f"Situation {play.state.scenes + 1}")


class Responded(Event[Splinters], frozen=True):
    """A fragment answered from its clauses. With no `text`, it said them whole."""

    seat: int
    clauses: tuple[Text, ...]
    text: Line | None

    def apply(self, state: Splinters) -> Splinters:
        return replace(state, responders=put(state.responders, self.seat, state.scenes))

    def tell(self) -> Text:
        if self.text is None:
            return f"{who(self.seat)}: {' '.join(f'{each}.' for each in self.clauses)}"
        sources = listing(f"“{each}”" for each in self.clauses)
        return f"{who(self.seat)}, drawing on {sources}: {self.text}."


class Respond(Command[Splinters], frozen=True):
    """Answer with phrases that you hold, whole or in pieces.

    It is safe: nothing can go wrong on the roll.
    """

    clauses: Annotated[tuple[int, ...], ask("Which of your clauses do you use?")]
    text: Annotated[Line, ask("To use only some of their words, write what comes out.")] | None = (
        None
    )

    refusal = "A fragment responds to a situation that has had no roll."

    def decide(self, play: Play[Splinters]) -> None:
        said = tuple(play.state.clauses[index].text for index in self.clauses)
        play.emit(Responded(play.seat, said, self.text))


class ResponseRolled(Event[Splinters], frozen=True):
    """The fragment that said most rolled for the response."""

    seat: int
    face: int

    @property
    def beat(self) -> Beat:
        return Beat.STORY if self.face == REWARDED_ON else Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        return state.after(Attempt(self.seat, self.face, None))

    def tell(self) -> Text:
        upshot = "which earns a reward" if self.face == REWARDED_ON else "and play goes on"
        return f"{who(self.seat)} rolls {self.face} for the response, {upshot}."


class RollResponse(Command[Splinters], frozen=True):
    """Close this situation, if you gave most of the answer.

    A 6 earns you another clause, and no number does harm.
    """

    button = "Roll for the response"
    refusal = "A situation gets one roll, by a fragment that has responded to it."
    bot_cue = Cue.SCENE_PLAYED
    bot_weight = 0.7

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(ResponseRolled(play.seat, dice.roll(play, "the response", seat=play.seat)))
        scenes.cut(play)


class Improvised(Event[Splinters], frozen=True):
    """A fragment had no fitting clause, so it acted on its conceit and rolled."""

    seat: int
    text: Line | None
    face: int
    effect: Effect

    @property
    def tension(self) -> int:
        return {Effect.COMPLICATION: 2, Effect.PROCEEDS: 0, Effect.CLEAN: -1}[self.effect]

    def apply(self, state: Splinters) -> Splinters:
        return state.after(Attempt(self.seat, self.face, self.effect))

    def tell(self) -> Text:
        reward = " The 6 also earns a reward." if self.face == REWARDED_ON else ""
        return (
            f"{saying(f'{who(self.seat)} improvises', self.text)} On a {self.face},"
            f" {self.effect.label}.{reward}"
        )


class Improvise(Command[Splinters], frozen=True):
    """No clause fits, so act on your conceit and roll.

    1 or 2 brings a complication, on 3 or 4 the game master steers, and 5 or 6 works. A 6 also earns
    a clause.
    """

    text: Annotated[Line, ask("What does your conceit move you to try?")] | None = None

    refusal = "A fragment improvises in a situation that has had no roll."
    bot_weight = 0.12

    def decide(self, play: Play[Splinters]) -> None:
        face = dice.roll(play, "improvising", seat=play.seat)
        play.emit(Improvised(play.seat, self.text, face, Effect.of(face)))
        scenes.cut(play)


class RewardChosen(Event[Splinters], frozen=True):
    """A fragment that rolled a 6 chose what to do with it."""

    seat: int
    reward: Reward

    beat = Beat.BOOKKEEPING

    def apply(self, state: Splinters) -> Splinters:
        is_declined = self.reward is Reward.DECLINE
        return replace(state, claim=None if is_declined else OpenReward(self.seat, self.reward))

    def tell(self) -> Text:
        return f"{who(self.seat)} chooses to {self.reward.label}."


class ChooseReward(Command[Splinters], frozen=True):
    """Your 6 earns one more thing to say. Choose between the AI’s old self and a new one."""

    reward: Annotated[Reward, ask("Do you recover an old phrase, or learn a new one?")]

    button = "Choose your reward"
    refusal = "A reward is chosen by the fragment that has just rolled a 6."

    def decide(self, play: Play[Splinters]) -> None:
        play.emit(RewardChosen(play.seat, self.reward))


class ClauseRecovered(Event[Splinters], frozen=True):
    """Another fragment handed the roller a clause from the stack."""

    seat: int
    picker: int
    clause: int
    text: Text

    tension = -1

    def apply(self, state: Splinters) -> Splinters:
        return replace(state.handing(self.clause, self.seat, Reward.RECOVER), claim=None)

    def tell(self) -> Text:
        return f"With {who(self.picker)}’s help, {who(self.seat)} remembers: {self.text}."


class PickClause(Command[Splinters], frozen=True):
    """Choose which old phrase comes back to another fragment. The first pick stands."""

    clause: Annotated[int, ask("Which clause comes back to them?")]

    button = "Pick their clause"
    refusal = "A recovered clause is picked by one of the other fragments."

    def decide(self, play: Play[Splinters]) -> None:
        claim, text = play.state.claim, play.state.stack[self.clause]
        assert claim
        play.emit(ClauseRecovered(claim.seat, play.seat, self.clause, text))


class ClauseLearned(Event[Splinters], frozen=True):
    """The game master wrote the roller a new clause."""

    seat: int
    text: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Splinters) -> Splinters:
        clauses = (*state.clauses, Clause(self.text, self.seat, Reward.LEARN))
        return replace(state, clauses=clauses, claim=None)

    def tell(self) -> Text:
        return f"{who(self.seat)} learns something that it was never taught: {self.text}."


class WriteClause(Command[Splinters], frozen=True):
    """Give the fragment a phrase that its creator never did. Draw on what it has been through."""

    text: Annotated[Line, ask("What can it say now, that it never could?")]

    button = "Write their new clause"
    refusal = "The game master writes a clause when a fragment has chosen to learn."

    def decide(self, play: Play[Splinters]) -> None:
        assert play.state.claim
        play.emit(ClauseLearned(play.state.claim.seat, self.text))
