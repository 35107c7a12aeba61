"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import AnyOf, Between, Fields, Kind, Line, Offer, OneOf, SomeOf, free, optional
from domain.games.annedale_by_sea import friends, letters
from domain.games.annedale_by_sea.lists import LIVES, TRAITS, Friend, Topic
from domain.games.annedale_by_sea.state import MOST_TOPICS, Annedale, Phase
from domain.mechanics import ending
from domain.mechanics.canvas import Strokes
from domain.mechanics.lists import Own
from domain.mechanics.playing_cards import DECK

_ANSWERS = {Friend.MARNIE: friends.MarnieAnswers, Friend.RIDLEY: friends.RidleyAnswers}
_LETTERS_IN_AN_EXAMPLE = 8


def offers(state: Annedale, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.CHARACTERS if seat not in state.writers:
            taken = {writer.friend for writer in state.writers.values()}
            yield from (_claim(friend) for friend in Friend if friend not in taken)
        case Phase.TOPICS if not state.ballots:
            # The sample letters alternate from Marnie's.
            yield Offer(friends.ProposeTerms, first=OneOf(Friend, lean={Friend.RIDLEY: 0}))
        case Phase.QUESTIONS if seat in state.yet_to_answer:
            yield Offer(
                friends.AnswerQuestions, answers=Fields(_ANSWERS[state.writers[seat].friend])
            )
        case Phase.LETTERS | Phase.PARTING:
            yield from _corresponding(state, seat)
    lifted = OneOf(topic for topic in Topic if topic not in state.forbidden)
    has_room = len(state.forbidden) < MOST_TOPICS
    yield Offer(friends.ForbidTopic, topic=AnyOf(Fields(Own), lifted) if has_room else lifted)
    if len(state.welcome) < MOST_TOPICS:
        yield Offer(friends.WelcomeTopic)


def _claim(friend: Friend) -> Offer:
    words = OneOf(TRAITS[friend], f"Pick from {friend.label}’s own six words.")
    offer = Offer(
        friends.CreateCharacter,
        character=OneOf([friend], "That character is taken.", hints=LIVES),
        true_words=SomeOf(words, 2, 2, "Pick two different words as true."),
        false_word=words,
    )
    why = f"No word is both true and false of {friend.label}."
    offer = offer.where(lambda claim: claim.false_word not in claim.true_words, why)
    return offer.labelled(f"Play {friend.label}").described(f"{LIVES[friend]} {offer.description}")


def _corresponding(state: Annedale, seat: int) -> Iterator[Offer]:
    if seat == state.turn:
        sketch, enclosure = optional(free(Strokes), usually=0.15), optional(free(Line), usually=0.4)
        yield Offer(letters.SendLetter, sketch=sketch, enclosure=enclosure)
        drawn = state.writers[seat].drawn
        why = "Draw at least one card, and no more than your deck and discards hold."
        count = Between(1, len(DECK) - drawn, why, usually=(1, 2))
        yield Offer(letters.DrawPrompts, count=count).weighing(0.05 if drawn else 1)
    if state.phase is Phase.LETTERS and ending.may_propose(state):
        # The game waits only on the seat that is due, so only its proposal is a `game` action.
        kind = Kind.GAME if seat == state.turn else Kind.EXTRA
        weight = 10 if len(state.letters) >= _LETTERS_IN_AN_EXAMPLE else 0.005
        yield Offer(ending.ProposeEnding).of_kind(kind).weighing(weight)
    yield Offer(letters.TrailOff)
