"""Posing a trial, answering it, and the figures met on the way."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, replace, saying, who
from domain.games.mythology.drawing import draw_major, draw_minor, open_trial
from domain.games.mythology.state import (
    FIRST_SEAT,
    FORCED_SHOWINGS,
    MINOR_DECK,
    Myth,
    Phase,
    Showing,
    Trial,
)
from domain.games.mythology.tarot import figure, is_friend, rank_of
from domain.mechanics import cards, flow

_TENSION = {
    Showing.OPPORTUNITY: -2,
    Showing.MATCHED: -1,
    Showing.WELL: -1,
    Showing.POORLY: 1,
    Showing.DEFEATED: 2,
}


class TrialPosed(Event[Myth], frozen=True):
    """A seat described a trial for the hero on its left."""

    poser: int
    trial: Trial

    tension = 1

    @property
    def concerns(self) -> int:
        return self.trial.hero

    def apply(self, state: Myth) -> Myth:
        return replace(state, trials=(*state.trials, self.trial))

    def tell(self) -> Text:
        trial = self.trial
        return saying(
            f"A {trial.kind} (the {cards.name_of(trial.card)}) falls to {who(trial.hero)}",
            trial.text,
        )


class PoseTrial(Command[Myth], frozen=True):
    """Turn the card’s picture into an obstacle. Leave it unsolved: the next hero answers it."""

    text: Annotated[Passage, ask("What bars the heroes’ way?")] | None = None

    refusal = "A trial is posed by the seat in turn, once it has drawn a card from ace to ten."

    def decide(self, play: Play[Myth]) -> None:
        hero = play.state.left_of(play.seat)
        play.emit(TrialPosed(play.seat, Trial(play.state.card, hero, self.text)))
        flow.start_phase(play, Phase.ANSWER)
        flow.pass_turn(play, hero)
        draw_minor(play, hero)


class TrialAnswered(Event[Myth], frozen=True):
    """A hero answered the open trial. `hero_card` is the one whose imagery was matched."""

    seat: int
    card: str
    showing: Showing
    hero_card: str | None
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if rank_of(self.card) in FORCED_SHOWINGS else Beat.STORY

    @property
    def tension(self) -> int:
        return _TENSION[self.showing]

    def apply(self, state: Myth) -> Myth:
        *earlier, trial = state.trials
        return replace(state, trials=(*earlier, replace(trial, showing=self.showing)))

    def tell(self) -> Text:
        echo = f" echoes the {cards.name_of(self.hero_card)}" if self.hero_card else ""
        return saying(
            f"{who(self.seat)} {self.showing.label} (the {cards.name_of(self.card)}{echo})",
            self.text,
        )


class AnswerTrial(Command[Myth], frozen=True):
    """Tell how your hero meets the trial. The card just drawn says how it goes."""

    reading: Annotated[Showing, ask("How does the picture say that it goes?")] | None = None
    hero_card: Annotated[str, ask("Which of your hero’s cards does it echo?")] | None = None
    text: Annotated[Passage, ask("What does your hero do, and what comes of it?")] | None = None

    button = "Answer the trial"
    refusal = (
        "A trial is answered by the player after the one who posed it, after any meeting is told."
    )

    def decide(self, play: Play[Myth]) -> None:
        card = play.state.card
        showing = self.reading or FORCED_SHOWINGS[rank_of(card)]
        play.emit(TrialAnswered(play.seat, card, showing, self.hero_card, self.text))
        for held in play.state.decks[MINOR_DECK].held:
            play.emit(cards.CardDiscarded(held.seat, held.card, MINOR_DECK))
        if play.state.closing and play.seat == FIRST_SEAT:
            flow.start_phase(play, Phase.EPILOGUE)
            draw_major(play)
        else:
            open_trial(play)


class FigureMet(Event[Myth], frozen=True):
    """A court card brought a friend or a foe across the heroes' path."""

    seat: int
    card: str
    text: Passage | None

    @property
    def tension(self) -> int:
        return -1 if is_friend(self.card) else 1

    def apply(self, state: Myth) -> Myth:
        return replace(state, figures=(*state.figures, self.card))

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} meets the {cards.name_of(self.card)}, {figure(self.card)}", self.text
        )


class TellMeeting(Command[Myth], frozen=True):
    """Tell of the friend or foe on the card. It is only a detour: you then draw again."""

    text: Annotated[Passage, ask("Who crosses the heroes’ path, and what do they do?")] | None = (
        None
    )

    button = "Tell the meeting"
    refusal = "A meeting is told by the seat that has just drawn a court card."

    def decide(self, play: Play[Myth]) -> None:
        card = play.state.card
        play.emit(
            FigureMet(play.seat, card, self.text),
            cards.CardDiscarded(play.seat, card, MINOR_DECK),
        )
        draw_minor(play, play.seat)
