"""Answers to prompts, kept in a state's `answers`, and secrets brought into the open."""

from typing import Any, Protocol, TypeVar

from domain.core import Beat, Event, Passage, Play, Prose, Text, Value, who
from domain.mechanics._field import changed


class Answer(Value, frozen=True):
    """One seat's answer to one prompt. `text` is null when it was spoken aloud.

    With an empty `question`, the answer is told by itself, as a plain fact.
    """

    seat: int
    prompt: str
    question: Text
    text: Passage | None


Answers = tuple[Answer, ...]


class HasAnswers(Protocol):
    @property
    def answers(self) -> Answers: ...


S = TypeVar("S", bound=HasAnswers)


class PromptAnswered(Event[Any], frozen=True):
    """A seat answered a prompt."""

    answer: Answer
    place: Beat = Beat.STORY

    @property
    def beat(self) -> Beat:
        return self.place

    @property
    def concerns(self) -> int:
        return self.answer.seat

    def apply(self, state: S) -> S:
        return changed(state, answers=(*state.answers, self.answer))

    def tell(self) -> Text:
        answer = self.answer
        if not answer.question and answer.text:
            return f"{answer.text}."
        reply = " answers aloud" if answer.text is None else f": {answer.text}"
        return f"{answer.question} {who(answer.seat)}{reply}.".lstrip()


class SecretRevealed(Event[Any], frozen=True):
    """Something that was hidden is now known to all."""

    seat: int | None
    label: Text
    text: Text

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return f"{self.label}: {self.text}."


def answer(
    play: Play[HasAnswers], prompt: str, question: Text, text: Prose | None, beat: Beat = Beat.STORY
) -> None:
    play.emit(PromptAnswered(Answer(play.seat, str(prompt), question, text), beat))


def answered(state: HasAnswers, prompt: str) -> list[int]:
    """The seats that have answered this prompt, in the order they did."""
    return [each.seat for each in state.answers if each.prompt == prompt]
