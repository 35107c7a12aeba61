from typing import Annotated

from msgspec import structs

from domain.core import Beat, Command, CountedPassage, Kind, Line, Play, Value, ask, who
from domain.games.annedale_by_sea import events
from domain.games.annedale_by_sea.lists import QUESTIONS, Friend, Topic, Trait
from domain.games.annedale_by_sea.state import (
    MOST_LETTERS,
    MOST_TOPICS,
    TERMS,
    Annedale,
    Letter,
    Nature,
    Phase,
    Result,
    RevealedPrompt,
    Terms,
    Writer,
)
from domain.mechanics import ballot, cards, flow, story
from domain.mechanics.canvas import Strokes
from domain.mechanics.lists import Own
from domain.mechanics.playing_cards import DECK


class CreateCharacter(Command[Annedale], frozen=True):
    """Claims Marnie or Ridley, with three words that only you will know."""

    character: Annotated[Friend, ask("Who are you?")]
    true_words: Annotated[tuple[Trait, ...], ask("Which two words always hold for you?")]
    false_word: Annotated[Trait, ask("Which word never does?")]

    refusal = "Each seat claims one character, at the start."

    def decide(self, play: Play[Annedale]) -> None:
        writer = Writer(play.seat, self.character, Nature(self.true_words, self.false_word))
        cards.shuffle(play, DECK, self.character.value)
        play.emit(events.CharacterCreated(play.seat, writer))
        if len(play.state.writers) == play.state.seats:
            flow.start_phase(play, Phase.TOPICS)


class ProposeTerms(Command[Annedale], frozen=True):
    """Suggests the one forbidden topic to lift, and who writes first. It needs the other's yes."""

    lift: Annotated[Topic, ask("Which of the four may be written about after all?")]
    first: Annotated[Friend, ask("Who sends the opening letter?")]

    refusal = "Terms are proposed once both characters are claimed, until some are agreed."

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(events.TermsProposed(play.seat, Terms(self.lift, self.first)))
        ballot.propose(
            play, TERMS, f"Allow {self.lift.label}, with {self.first.label} writing first?"
        )


class ForbidTopic(Command[Annedale], frozen=True):
    """Rules a topic out, for the story's sake or your own. It needs no vote."""

    topic: Annotated[Topic | Own, ask("What should the letters stay away from?")]

    button = "Forbid a topic"
    refusal = f"Up to {MOST_TOPICS} topics are forbidden, while the game is under way."
    action_kind = Kind.EXTRA
    bot_weight = 0.02

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(events.TopicForbidden(self.topic))


class WelcomeTopic(Command[Annedale], frozen=True):
    """Notes a topic that you would be glad to write about."""

    topic: Annotated[Line, ask("What would you like the letters to touch on?")]

    button = "Welcome a topic"
    refusal = f"Up to {MOST_TOPICS} topics are welcomed, while the game is under way."
    action_kind = Kind.EXTRA
    bot_weight = 0.02

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(events.TopicWelcomed(play.seat, self.topic))


class MarnieAnswers(Value, frozen=True, tag="marnie"):
    """Marnie's answers to Ridley's questions."""

    hotel: Annotated[Line, ask(QUESTIONS["hotel"])]
    leaving: Annotated[Line, ask(QUESTIONS["leaving"])]
    flat: Annotated[Line, ask(QUESTIONS["flat"])]


class RidleyAnswers(Value, frozen=True, tag="ridley"):
    """Ridley's answers to Marnie's questions."""

    walks: Annotated[Line, ask(QUESTIONS["walks"])]
    staying: Annotated[Line, ask(QUESTIONS["staying"])]
    oma: Annotated[Line, ask(QUESTIONS["oma"])]


class AnswerQuestions(Command[Annedale], frozen=True):
    """Answers the three questions that your friend puts to you."""

    answers: MarnieAnswers | RidleyAnswers

    button = "Answer your friend’s questions"
    refusal = "Each seat answers its three questions once, after the terms are agreed."

    def decide(self, play: Play[Annedale]) -> None:
        for prompt, text in structs.asdict(self.answers).items():
            story.answer(play, prompt, QUESTIONS[prompt], text, Beat.SETTING)
        state = play.state
        if not state.yet_to_answer:
            assert state.terms
            (first,) = (
                each.seat for each in state.writers.values() if each.friend is state.terms.first
            )
            flow.start_phase(play, Phase.LETTERS)
            flow.pass_turn(play, first)


class DrawPrompts(Command[Annedale], frozen=True):
    """Draws cards that only you see, for something to write about."""

    count: Annotated[int, ask("How many cards?")] = 1

    refusal = "Cards are drawn by the seat that is due to write, while it has any left."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Annedale]) -> None:
        seat, friend = play.seat, play.state.writers[play.seat].friend
        for _ in range(self.count):
            if not play.state.decks[friend].left:
                cards.shuffle(play, play.state.discards(seat), friend.value)
            play.emit(events.PromptRead(seat, friend, cards.draw(play, seat, friend.value)))


class SendLetter(Command[Annedale], frozen=True):
    """Posts your letter, with anything that you enclose."""

    text: Annotated[CountedPassage, ask("What do you write? About 500 words suits, true or not.")]
    sketch: Annotated[Strokes, ask("A sketch or a map to fold inside")] | None = None
    enclosure: Annotated[Line, ask("What else is in the envelope? A gift, a song…")] | None = None

    button = "Send a letter"
    refusal = "Letters alternate, and begin once both seats have answered their questions."

    def decide(self, play: Play[Annedale]) -> None:
        state, seat = play.state, play.seat
        letter = Letter(
            number=len(state.letters) + 1,
            seat=seat,
            text=self.text,
            sketch=self.sketch,
            enclosure=self.enclosure,
            cards=state.prompts(seat),
            is_last=state.phase is Phase.PARTING,
            sent_at=play.now,
        )
        play.emit(events.LetterSent(seat, letter))
        if letter.is_last and any(earlier.is_last for earlier in state.letters):
            _close(play, Result.FAREWELL)
            return
        flow.pass_turn(play, state.left_of(seat))
        if not letter.is_last and letter.number == MOST_LETTERS - state.seats:
            ballot.withdraw(play)
            flow.start_phase(play, Phase.PARTING)


class TrailOff(Command[Annedale], frozen=True):
    """Ends the game with no last letters. It needs no consent."""

    button = "Let the letters trail off"
    refusal = "A correspondence trails off only once the letters have begun."
    action_kind = Kind.EXTRA
    bot_weight = 0.01

    def decide(self, play: Play[Annedale]) -> None:
        _close(play, Result.TRAILED_OFF)


def _close(play: Play[Annedale], result: Result) -> None:
    state = play.state
    ballot.withdraw(play)
    flow.start_phase(play, state.phase, chapter="Between the lines")
    for seat, writer in sorted(state.writers.items()):
        play.emit(story.SecretRevealed(seat, f"{who(seat)}, all along", writer.nature.label))
    draws: list[tuple[int | None, int, tuple[str, ...]]]
    draws = [(letter.number, letter.seat, letter.cards) for letter in state.letters]
    draws += [(None, seat, state.prompts(seat)) for seat in state.everyone]
    for number, seat, drawn in draws:
        friend = state.writers[seat].friend
        play.emit(*(events.PromptRevealed(RevealedPrompt(number, friend, card)) for card in drawn))
    flow.end(play, result)
