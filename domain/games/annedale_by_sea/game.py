from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median
from typing import Annotated, Any

from domain.core import ENDING, Event, Game, Play, Text, Value, labelled, word_count
from domain.games.annedale_by_sea import friends, letters
from domain.games.annedale_by_sea.about import ABOUT
from domain.games.annedale_by_sea.board import board, bundle
from domain.games.annedale_by_sea.friends import TopicLifted
from domain.games.annedale_by_sea.guide import GUIDE, advice
from domain.games.annedale_by_sea.lists import Topic
from domain.games.annedale_by_sea.offers import offers
from domain.games.annedale_by_sea.samples import SAMPLES
from domain.games.annedale_by_sea.state import TERMS, Annedale, Phase, Result
from domain.games.annedale_by_sea.telling import telling
from domain.mechanics import ballot, cards, dice, ending, flow, story
from domain.mechanics.ballot import BallotClosed
from domain.mechanics.playing_cards import Suit, suit_of


class Measures(Value, frozen=True):
    """`letters` and `words` are by seat. The share and the median are null with too few letters."""

    letters: Annotated[dict[int, int], labelled("Letters sent by {seat}")]
    words: Annotated[dict[int, int], labelled("Words written by {seat}")]
    cards_by_suit: Annotated[dict[Suit, int], labelled("Cards revealed: {key}")]
    share_with_a_prompt: Annotated[float | None, labelled("Share of letters with a prompt")]
    median_seconds_to_reply: int | None
    topic_lifted: Topic


class Rules(Game[Annedale]):
    about = ABOUT
    mechanics = (ballot, cards, dice, ending, flow, story)
    rule_modules = (friends, letters)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(bundle)
    telling = staticmethod(telling)

    def react(self, play: Play[Annedale], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.start_phase(play, Phase.PARTING)
        elif isinstance(event, BallotClosed) and event.purpose == TERMS and event.carried:
            assert play.state.terms
            play.emit(TopicLifted(play.state.terms.lift))
            flow.start_phase(play, Phase.QUESTIONS)

    def may_narrate(self, state: Annedale, seat: int) -> bool:
        """Once the friends are writing, the letters are all that passes between them."""
        return state.phase not in (Phase.LETTERS, Phase.PARTING)

    def odds(self, state: Annedale, purpose: str) -> float:
        return 0.85

    def asked(self, state: Annedale, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.TOPICS and not state.ballots else waiting

    def question(self, purpose: str, stored: Text) -> Text:
        return (
            "Shall the letters end? You would each write one more." if purpose == ENDING else stored
        )

    def measures(self, state: Annedale) -> Measures:
        assert state.lifted
        letters = state.letters
        sent = {seat: [each for each in letters if each.seat == seat] for seat in state.everyone}
        suits = Counter(suit_of(prompt.card) for prompt in state.revealed)
        waits = [reply.sent_at - letter.sent_at for letter, reply in pairwise(letters)]
        prompted = sum(bool(each.cards) for each in letters)
        return Measures(
            letters={seat: len(own) for seat, own in sent.items()},
            words={seat: sum(word_count(each.text) for each in own) for seat, own in sent.items()},
            cards_by_suit={suit: suits[suit] for suit in Suit},
            share_with_a_prompt=prompted / len(letters) if letters else None,
            median_seconds_to_reply=round(median(waits) / 1000) if waits else None,
            topic_lifted=state.lifted,
        )


GAME = Rules()
