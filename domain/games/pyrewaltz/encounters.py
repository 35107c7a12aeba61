"""How an encounter opens and ends, and the epilogue after the last one."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, who
from domain.games.pyrewaltz.state import Duel, Encounter, Phase
from domain.games.pyrewaltz.zones import Die, Form
from domain.mechanics import flow, scenes, story


class OpeningWon(Event[Duel], frozen=True):
    """A seat rolled higher, and so sets the first encounter."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Duel) -> Duel:
        return replace(state, opener=self.seat)

    def tell(self) -> Text:
        return f"{who(self.seat)} rolls higher, and chooses the first battleground."


class FrameEncounter(Command[Duel], frozen=True):
    """Say where the two of you meet to fight. Both dice start afresh."""

    text: Annotated[Passage, ask("Where do you meet, and when?")] | None = None

    button = "Set the encounter"
    refusal = "An encounter is set by the winner of the opening roll, then by whoever shifted."

    def decide(self, play: Play[Duel]) -> None:
        forms = " against ".join(die.form.label for _, die in sorted(play.state.dice.items()))
        scenes.frame(play, self.text, title=f"Encounter {play.state.scenes + 1}: {forms}")
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.ENCOUNTER)


class FinishingMoveCalled(Event[Duel], frozen=True):
    """A pilot whose rival must shift called the move of their own phase."""

    seat: int
    move: Text

    def tell(self) -> Text:
        return f"{who(self.seat)} strikes a pose and cries, “{self.move}!”"


class PhaseShifted(Event[Duel], frozen=True):
    """A pilot lost a phase. `form` is the one that they are left in, or null if they died."""

    seat: int
    form: Form | None

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Duel) -> Duel:
        if self.form is None:
            return replace(state, dead=(*state.dead, self.seat))
        return state.with_die(self.seat, Die(self.form))

    def tell(self) -> Text:
        if self.form is None:
            return f"{who(self.seat)} has nothing left to lose but a life, and loses it."
        if self.form is Form.ARMOR:
            return f"{who(self.seat)} is wrecked. Its pilot climbs out in Armour (d6)."
        return f"{who(self.seat)}’s Armour shatters, and leaves a bare Human (d4)."


class EncounterEnded(Event[Duel], frozen=True):
    """An encounter was decided, and both pilots' zones were reset."""

    encounter: Encounter

    tension = -2

    @property
    def concerns(self) -> int | None:
        return self.encounter.winner

    def apply(self, state: Duel) -> Duel:
        dice = {seat: Die(die.form) for seat, die in state.dice.items()}
        return replace(state, dice=dice, encounters=(*state.encounters, self.encounter))

    def tell(self) -> Text:
        winner = self.encounter.winner
        return f"The encounter goes to {'neither of them' if winner is None else who(winner)}."


class GiveEpilogue(Command[Duel], frozen=True):
    """Tell what follows. Your questions depend on which encounters you won."""

    carrying_on: (
        Annotated[
            Passage,
            ask(
                "You lost the last encounter, and your fire is out. How does anything of you go on?"
            ),
        ]
        | None
    ) = None
    kindler: (
        Annotated[
            Passage,
            ask(
                "You won the second encounter, and outgrew the one who lit your spirit. Do they"
                " still know you?"
            ),
        ]
        | None
    ) = None
    collateral: (
        Annotated[
            Passage,
            ask("You won the first encounter, so your side gained ground. What did that cost it?"),
        ]
        | None
    ) = None
    salvage: (
        Annotated[
            Passage,
            ask("You did not win the first encounter, and your side was mauled. What did it save?"),
        ]
        | None
    ) = None

    button = "Give your epilogue"
    refusal = "Each of you gives one epilogue, after a pilot has died."

    def decide(self, play: Play[Duel]) -> None:
        for question in play.state.epilogues(play.seat):
            story.answer(play, question, question.label, getattr(self, question), Beat.ENDING)
