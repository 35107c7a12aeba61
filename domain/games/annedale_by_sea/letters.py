"""Drawing a prompt, sending a letter, and how the letters stop."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Play, known, replace, secret, who
from domain.core.prose import CountedPassage, Line, Text, ask
from domain.games.annedale_by_sea.lists import Friend, prompt_of
from domain.games.annedale_by_sea.state import (
    MOST_LETTERS,
    Annedale,
    Letter,
    Phase,
    Result,
    RevealedPrompt,
)
from domain.mechanics import ballot, cards, flow, story
from domain.mechanics.canvas import Strokes


class PromptRead(Event[Annedale], frozen=True):
    """The card just drawn was laid before its seat, as a prompt for the next letter."""

    seat: int
    friend: Friend
    card: Annotated[str, secret("seat")]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return state.with_drawn(self.seat, state.writers[self.seat].drawn + 1)

    def tell(self) -> Text:
        card = known(self.card)
        return prompt_of(self.friend, card) if card else f"{who(self.seat)} has something to tell."


class DrawPrompts(Command[Annedale], frozen=True):
    """Stuck?

    Each card suggests something that happened to you. Only you see it, and you need not use it.
    """

    count: Annotated[int, ask("How many cards?")] = 1

    button = "Draw cards for ideas"
    refusal = "Cards are drawn by whoever is due to write, while they have any left."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Annedale]) -> None:
        seat, friend = play.seat, play.state.writers[play.seat].friend
        for _ in range(self.count):
            if not play.state.decks[friend].left:
                cards.shuffle(play, play.state.discards(seat), friend.value)
            play.emit(PromptRead(seat, friend, cards.draw(play, seat, friend.value)))


class LetterSent(Event[Annedale], frozen=True):
    """A letter went in the post, and the cards drawn for it were discarded face down."""

    seat: int
    letter: Letter

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        title = "The last letter" if self.letter.is_last else f"Letter {self.letter.number}"
        return f"{title}, from {who(self.seat)}"

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, letters=(*state.letters, self.letter)).with_drawn(self.seat, 0)

    def tell(self) -> Text:
        letter = self.letter
        sketch = " A sketch is folded inside." if letter.sketch else ""
        enclosure = f" Enclosed: {letter.enclosure}." if letter.enclosure else ""
        return f"{who(self.seat)} writes: {letter.text}.{sketch}{enclosure}"


class SendLetter(Command[Annedale], frozen=True):
    """Post your letter. Then it is your friend’s turn, for as long as they need."""

    text: Annotated[CountedPassage, ask("What do you write? About 500 words suits, true or not.")]
    sketch: Annotated[Strokes, ask("A sketch or a map to fold inside")] | None = None
    enclosure: Annotated[Line, ask("What else is in the envelope? A gift, a song…")] | None = None

    button = "Send a letter"
    refusal = "Letters alternate, and begin once you both have answered their questions."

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
        play.emit(LetterSent(seat, letter))
        if letter.is_last and any(earlier.is_last for earlier in state.letters):
            _close(play, Result.FAREWELL)
            return
        flow.pass_turn(play, state.left_of(seat))
        if not letter.is_last and letter.number == MOST_LETTERS - state.seats:
            ballot.withdraw(play)
            flow.start_phase(play, Phase.PARTING)


class TrailOff(Command[Annedale], frozen=True):
    """End the game now, with no last letters. Your friend is not asked."""

    button = "Let the letters trail off"
    refusal = "A correspondence trails off only once the letters have begun."
    action_kind = Kind.EXTRA
    bot_weight = 0.01

    def decide(self, play: Play[Annedale]) -> None:
        _close(play, Result.TRAILED_OFF)


class PromptRevealed(Event[Annedale], frozen=True):
    """As the game ended, a card that a seat had drawn was turned face up."""

    prompt: RevealedPrompt

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, revealed=(*state.revealed, self.prompt))

    def tell(self) -> Text:
        return self.prompt.label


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
        play.emit(*(PromptRevealed(RevealedPrompt(number, friend, card)) for card in drawn))
    flow.end(play, result)
