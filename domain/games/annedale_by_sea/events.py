from typing import Annotated

from domain.core import Beat, Event, Line, Text, known, player, put, replace, secret, who, without
from domain.games.annedale_by_sea.lists import LIVES, Friend, Topic, prompt_of
from domain.games.annedale_by_sea.state import Annedale, Letter, RevealedPrompt, Terms, Writer
from domain.mechanics.lists import Own


class CharacterCreated(Event[Annedale], frozen=True):
    """A seat claimed Marnie or Ridley, and privately picked three words."""

    seat: int
    writer: Writer

    beat = Beat.CAST

    def apply(self, state: Annedale) -> Annedale:
        writers = put(state.writers, self.seat, self.writer)
        return replace(state, writers=writers).named(self.seat, self.writer.friend.label)

    def tell(self) -> Text:
        nature = known(self.writer.nature)
        privately = f" Privately: {nature.label}." if nature else ""
        return f"{LIVES[self.writer.friend]}{privately}"


class TermsProposed(Event[Annedale], frozen=True):
    """A seat suggested which topic to lift, and who writes first."""

    seat: int
    terms: Terms

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, terms=self.terms)

    def tell(self) -> Text:
        return f"{player(self.seat)} would allow letters about {self.terms.lift.label}."


class TopicLifted(Event[Annedale], frozen=True):
    """Both seats agreed to allow one of the four forbidden topics."""

    topic: Topic

    beat = Beat.SETTING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, lifted=self.topic, forbidden=without(state.forbidden, self.topic))

    def tell(self) -> Text:
        return f"Of the things they never speak of, one may be written: {self.topic.label}."


class TopicForbidden(Event[Annedale], frozen=True):
    """A seat ruled a topic out."""

    topic: Topic | Own

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, forbidden=(*state.forbidden, self.topic))

    def tell(self) -> Text:
        return f"From now on, no letter touches on {self.topic.label}."


class TopicWelcomed(Event[Annedale], frozen=True):
    """A seat named a topic that it would like to write about."""

    seat: int
    topic: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, welcome=(*state.welcome, self.topic))

    def tell(self) -> Text:
        return f"{player(self.seat)} would welcome letters about {self.topic}."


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


class PromptRevealed(Event[Annedale], frozen=True):
    """As the game ended, a card that a seat had drawn was turned face up."""

    prompt: RevealedPrompt

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, revealed=(*state.revealed, self.prompt))

    def tell(self) -> Text:
        return self.prompt.label
