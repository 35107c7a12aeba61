from typing import Annotated

from domain.core import (
    EVERYONE,
    Audience,
    CountedPassage,
    Line,
    Listed,
    State,
    Text,
    Value,
    put,
    replace,
    secret,
)
from domain.core.widgets import Stroke
from domain.games.annedale_by_sea.lists import Friend, Topic, Trait, prompt_of
from domain.mechanics.ballot import Ballots
from domain.mechanics.cards import Decks, name_of
from domain.mechanics.lists import Own
from domain.mechanics.story import Answers

TERMS = "terms"
MOST_LETTERS = 500
MOST_TOPICS = 200


class Phase(Listed):
    CHARACTERS = "characters"
    TOPICS = "topics"
    QUESTIONS = "questions"
    LETTERS = "letters"
    PARTING = "parting", "the last letters"


class Result(Listed):
    FAREWELL = "farewell", "each wrote one last time, and neither said why."
    TRAILED_OFF = "trailed_off", "the next letter never came."


class Nature(Value, frozen=True):
    """A character's three words."""

    always: tuple[Trait, ...]
    never: Trait

    @property
    def label(self) -> Text:
        first, second = self.always
        return f"always {first.label}, always {second.label}, never {self.never.label}"


class Writer(Value, frozen=True):
    """One seat's character. `drawn` counts the cards drawn for the letter not yet sent."""

    seat: int
    friend: Friend
    nature: Annotated[Nature, secret("seat")]
    drawn: int = 0


class Terms(Value, frozen=True):
    """The topic to lift, and who writes first."""

    lift: Topic
    first: Friend


class Letter(Value, frozen=True):
    """A letter as it was sent. `sent_at` is in milliseconds since 1970."""

    number: int
    seat: int
    text: CountedPassage
    sketch: tuple[Stroke, ...] | None
    enclosure: Line | None
    cards: Annotated[tuple[str, ...], secret("seat")]
    is_last: bool
    sent_at: int


class RevealedPrompt(Value, frozen=True):
    """A card, and the letter for which it was drawn. `letter` is null if that was never sent."""

    letter: int | None
    friend: Friend
    card: str

    @property
    def label(self) -> Text:
        letter = f"letter {self.letter}" if self.letter else f"{self.friend.label}’s unsent letter"
        return f"Behind {letter} lay the {name_of(self.card)}. {prompt_of(self.friend, self.card)}"


class Annedale(State, frozen=True, kw_only=True):
    """A correspondence. `turn` is the seat due to write, and each friend's deck has their name."""

    phase: Phase = Phase.CHARACTERS
    writers: dict[int, Writer] = {}
    ballots: Ballots = ()
    terms: Terms | None = None
    lifted: Topic | None = None
    forbidden: tuple[Topic | Own, ...] = tuple(Topic)
    welcome: tuple[Line, ...] = ()
    answers: Answers = ()
    decks: Decks = {}
    letters: tuple[Letter, ...] = ()
    revealed: tuple[RevealedPrompt, ...] = ()
    natures: Annotated[dict[int, Nature], secret("told_to")] = {}

    @property
    def told_to(self) -> Audience:
        """Both friends' words are on the table once the letters have stopped."""
        return EVERYONE if self.result in tuple(Result) else None

    @property
    def yet_to_answer(self) -> list[int]:
        answered = {answer.seat for answer in self.answers}
        return [seat for seat in self.everyone if seat not in answered]

    def prompts(self, seat: int) -> tuple[str, ...]:
        """The cards before the seat."""
        return self._out_of_deck(seat)[len(self.discards(seat)) :]

    def discards(self, seat: int) -> tuple[str, ...]:
        """A deck's own discard pile is face up, so these stay in the seat's hand, to be secret."""
        cards = self._out_of_deck(seat)
        return cards[: len(cards) - self.writers[seat].drawn]

    def with_drawn(self, seat: int, drawn: int) -> "Annedale":
        return replace(
            self, writers=put(self.writers, seat, replace(self.writers[seat], drawn=drawn))
        )

    def _out_of_deck(self, seat: int) -> tuple[str, ...]:
        return self.decks[self.writers[seat].friend].hand(seat)
