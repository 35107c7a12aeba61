"""The two friends, what they may write about, and the questions that they ask first."""

from typing import Annotated

from msgspec import structs

from domain.core import Beat, Command, Event, Kind, Line, Play, Text, ask, known, player
from domain.core.value import Value, put, replace, without
from domain.games.annedale_by_sea.lists import LIVES, QUESTIONS, Friend, Topic, Trait
from domain.games.annedale_by_sea.state import (
    MOST_TOPICS,
    TERMS,
    Annedale,
    Nature,
    Phase,
    Terms,
    Writer,
)
from domain.mechanics import ballot, cards, flow, story
from domain.mechanics.lists import Own
from domain.mechanics.playing_cards import DECK


class CharacterCreated(Event[Annedale], frozen=True):
    """A seat claimed Marnie or Ridley, and privately picked three words."""

    seat: int
    writer: Writer

    beat = Beat.CAST

    def apply(self, state: Annedale) -> Annedale:
        writers = put(state.writers, self.seat, self.writer)
        natures = put(state.natures, self.seat, self.writer.nature)
        return replace(state, writers=writers, natures=natures).named(
            self.seat, self.writer.friend.label
        )

    def tell(self) -> Text:
        nature = known(self.writer.nature)
        privately = f" Privately: {nature.label}." if nature else ""
        return f"{LIVES[self.writer.friend]}{privately}"


class CreateCharacter(Command[Annedale], frozen=True):
    """Take this friend, and pick three words to write by. They stay secret until the end."""

    character: Annotated[Friend, ask("Who are you?")]
    true_words: Annotated[tuple[Trait, ...], ask("Which two words are always true of you?")]
    false_word: Annotated[Trait, ask("Which other word is never true of you?")]

    refusal = "Each player claims one character, at the start."

    def decide(self, play: Play[Annedale]) -> None:
        writer = Writer(play.seat, self.character, Nature(self.true_words, self.false_word))
        cards.shuffle(play, DECK, self.character.value)
        play.emit(CharacterCreated(play.seat, writer))
        if len(play.state.writers) == play.state.seats:
            flow.start_phase(play, Phase.TOPICS)


class TermsProposed(Event[Annedale], frozen=True):
    """A seat suggested which topic to lift, and who writes first."""

    seat: int
    terms: Terms

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, terms=self.terms)

    def tell(self) -> Text:
        return f"{player(self.seat)} would allow letters about {self.terms.lift.label}."


class ProposeTerms(Command[Annedale], frozen=True):
    """Four topics are off limits in your letters.

    Suggest the one to allow, and who writes first. Your friend must agree.
    """

    lift: Annotated[
        Topic, ask("Which of the four forbidden topics may be written about after all?")
    ]
    first: Annotated[Friend, ask("Who sends the opening letter?")]

    button = "Propose a topic to allow"
    refusal = "Terms are proposed once both characters are claimed, until some are agreed."

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(TermsProposed(play.seat, Terms(self.lift, self.first)))
        ballot.propose(
            play, TERMS, f"Allow {self.lift.label}, with {self.first.label} writing first?"
        )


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


class ForbidTopic(Command[Annedale], frozen=True):
    """Rule a topic out, for the story’s sake or your own. It needs no vote and no reason."""

    topic: Annotated[Topic | Own, ask("What should the letters stay away from?")]

    button = "Forbid a topic"
    refusal = f"Up to {MOST_TOPICS} topics are forbidden, while the game is under way."
    action_kind = Kind.EXTRA
    bot_weight = 0.02

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(TopicForbidden(self.topic))


class TopicWelcomed(Event[Annedale], frozen=True):
    """A seat named a topic that it would like to write about."""

    seat: int
    topic: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Annedale) -> Annedale:
        return replace(state, welcome=(*state.welcome, self.topic))

    def tell(self) -> Text:
        return f"{player(self.seat)} would welcome letters about {self.topic}."


class WelcomeTopic(Command[Annedale], frozen=True):
    """Tell your friend of something that you would be glad to write about."""

    topic: Annotated[Line, ask("What would you like the letters to touch on?")]

    button = "Welcome a topic"
    refusal = f"Up to {MOST_TOPICS} topics are welcomed, while the game is under way."
    action_kind = Kind.EXTRA
    bot_weight = 0.02

    def decide(self, play: Play[Annedale]) -> None:
        play.emit(TopicWelcomed(play.seat, self.topic))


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
    """Invent your shared past. In each question, “I” and “me” are your friend speaking."""

    answers: Annotated[
        MarnieAnswers | RidleyAnswers,
        ask("Your friend asks you three things. Whatever you answer is true."),
    ]

    button = "Answer your friend’s questions"
    refusal = "Each friend answers their three questions once, after the terms are agreed."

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
