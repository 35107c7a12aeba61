from typing import Annotated

from domain.core import Command, Line, Name, Passage, Play, ask
from domain.games.mythology import events
from domain.games.mythology.drawing import draw_major, draw_minor, open_trial, set_out
from domain.games.mythology.state import (
    FIRST_SEAT,
    FORCED_SHOWINGS,
    MINOR_DECK,
    Hero,
    Myth,
    Phase,
    Showing,
    Trial,
)
from domain.games.mythology.tarot import rank_of
from domain.mechanics import cards, flow, story


class SetTitle(Command[Myth], frozen=True):
    """Records the myth's title."""

    title: Annotated[Name, ask("What is the myth called? Promise a why or a how.")]

    button = "Name the myth"
    refusal = "The myth is named once, before it begins."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(events.TitleSet(self.title))


class CreateCharacter(Command[Myth], frozen=True):
    """Makes your hero from two Major Arcana that nobody has taken."""

    title: Annotated[Name, ask("By what title does the world know your hero?")]
    positive: Annotated[str, ask("Which card gives their virtue?")]
    negative: Annotated[str, ask("Which card gives their flaw?")]

    button = "Create your hero"
    refusal = "Each seat creates one hero."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(
            events.CharacterCreated(play.seat, Hero(self.title, self.positive, self.negative))
        )


class TellImpetus(Command[Myth], frozen=True):
    """Tells the inciting event, from the Major just drawn and the myth's title."""

    text: Annotated[Passage, ask("What happens that the heroes cannot live with?")] | None = None

    button = "Tell how it begins"
    refusal = "The first seat tells the impetus, once the title and every hero are in."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(events.ImpetusTold(play.state.majors_drawn[0], self.text))
        flow.start_phase(play, Phase.DETAILS)


class AddDetail(Command[Myth], frozen=True):
    """Adds a detail to the inciting event."""

    text: Annotated[Line, ask("What else do the old tellers say of that day?")] | None = None

    button = "Add a detail"
    refusal = "Details are added in turn, after the impetus."

    def decide(self, play: Play[Myth]) -> None:
        story.answer(play, Phase.DETAILS, "", self.text)
        if len(play.state.answers) < play.state.details_wanted:
            flow.pass_turn(play, play.state.left_of(play.seat))
        else:
            set_out(play)


class PoseTrial(Command[Myth], frozen=True):
    """Describes a trial from the card just drawn, for the hero on your left."""

    text: Annotated[Passage, ask("Find this card in any tarot deck. What bars the way?")] | None = (
        None
    )

    refusal = "A trial is posed by the seat in turn, once it has drawn a card from ace to ten."

    def decide(self, play: Play[Myth]) -> None:
        hero = play.state.left_of(play.seat)
        play.emit(events.TrialPosed(play.seat, Trial(play.state.card, hero, self.text)))
        flow.start_phase(play, Phase.ANSWER)
        flow.pass_turn(play, hero)
        draw_minor(play, hero)


class AnswerTrial(Command[Myth], frozen=True):
    """Tells how your hero meets the trial. An ace or a ten settles how it goes."""

    reading: Annotated[Showing, ask("In your tarot deck, what does its picture say?")] | None = None
    hero_card: Annotated[str, ask("Which of your hero’s cards does it echo?")] | None = None
    text: Annotated[Passage, ask("What does your hero do, and what comes of it?")] | None = None

    button = "Answer the trial"
    refusal = "A trial is answered by the seat on its poser’s left, after any meeting is told."

    def decide(self, play: Play[Myth]) -> None:
        card = play.state.card
        showing = self.reading or FORCED_SHOWINGS[rank_of(card)]
        play.emit(events.TrialAnswered(play.seat, card, showing, self.hero_card, self.text))
        for held in play.state.decks[MINOR_DECK].held:
            play.emit(cards.CardDiscarded(held.seat, held.card, MINOR_DECK))
        if play.state.closing and play.seat == FIRST_SEAT:
            flow.start_phase(play, Phase.EPILOGUE)
            draw_major(play)
        else:
            open_trial(play)


class TellMeeting(Command[Myth], frozen=True):
    """Tells the detour that a court card brings. You then draw again."""

    text: Annotated[Passage, ask("Who crosses the heroes’ path, and what do they do?")] | None = (
        None
    )

    button = "Tell the meeting"
    refusal = "A meeting is told by the seat that has just drawn a court card."

    def decide(self, play: Play[Myth]) -> None:
        card = play.state.card
        play.emit(
            events.FigureMet(play.seat, card, self.text),
            cards.CardDiscarded(play.seat, card, MINOR_DECK),
        )
        draw_minor(play, play.seat)


class TellEpilogue(Command[Myth], frozen=True):
    """Tells the homecoming from one last Major, and ends the game."""

    text: (
        Annotated[Passage, ask("How are the heroes changed, and how is the title answered?")] | None
    ) = None

    button = "Tell the homecoming"
    refusal = "The first seat tells the epilogue, after answering the last trial."

    def decide(self, play: Play[Myth]) -> None:
        assert play.state.closing
        play.emit(events.EpilogueTold(play.state.majors_drawn[-1], self.text))
        flow.end(play, play.state.closing)
