from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from domain.core import Game, Offer, OneOf, Play, Value, Widget, optional, plain_list
from domain.games.mythology import beginning, drawing, trials
from domain.games.mythology.about import ABOUT
from domain.games.mythology.board import board, verse
from domain.games.mythology.drawing import draw_major
from domain.games.mythology.guide import GUIDE, advice
from domain.games.mythology.pictures import MOTIFS, picture
from domain.games.mythology.samples import SAMPLES
from domain.games.mythology.state import (
    FIRST_SEAT,
    FORCED_SHOWINGS,
    MAJOR_DECK,
    Myth,
    Phase,
    Result,
    Showing,
)
from domain.games.mythology.tarot import MAJORS, Suit, figure, is_court, is_friend, rank_of, suit_of
from domain.games.mythology.telling import telling
from domain.games.mythology.trials import AnswerTrial, PoseTrial, TellMeeting
from domain.mechanics import cards, clock, flow, story


class Measures(Value, frozen=True):
    """The figures of one myth."""

    trials: int
    trials_by_suit: dict[Suit, int]
    answers_by_result: dict[Showing, int]
    friends_met: int
    foes_met: int
    reshuffles: int


class Rules(Game[Myth]):
    about = ABOUT
    mechanics = (cards, clock, flow, story)
    rule_modules = (beginning, drawing, trials)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def offers(self, state: Myth, seat: int) -> Iterator[Offer]:
        if state.phase is Phase.SETUP:
            yield from _setup(state, seat)
        elif state.turn == seat:
            yield from _in_turn(state, seat)

    def settle(self, play: Play[Myth]) -> None:
        state = play.state
        if state.phase is Phase.SETUP and state.title and len(state.heroes) == state.seats:
            flow.start_phase(play, Phase.IMPETUS, chapter="How it began")
            flow.pass_turn(play, FIRST_SEAT)
            cards.shuffle(play, state.free_majors, MAJOR_DECK)
            draw_major(play)

    def asked(self, state: Myth, waiting: Sequence[int]) -> Iterable[int]:
        # Anyone may give the title, so only a missing hero is owed by someone in particular.
        return [seat for seat in waiting if seat not in state.heroes]

    def measures(self, state: Myth) -> Measures:
        suits = Counter(suit_of(trial.card) for trial in state.trials)
        showings = Counter(trial.showing for trial in state.trials)
        friends = sum(map(is_friend, state.figures))
        return Measures(
            len(state.trials),
            {suit: suits[suit] for suit in Suit},
            {showing: showings[showing] for showing in Showing},
            friends,
            len(state.figures) - friends,
            state.reshuffles,
        )

    def keepsake(self, state: Myth) -> Iterator[Widget]:
        if state.title and state.trials:
            yield plain_list(state.title, map(verse, state.trials))
            spread = (
                *state.majors_drawn[:1],
                *(trial.card for trial in state.trials),
                *state.majors_drawn[1:],
            )
            yield cards.widget("The spread, to lay out and tell it again", spread)


def _setup(state: Myth, seat: int) -> Iterator[Offer]:
    if not state.title:
        yield Offer(beginning.SetTitle)
    if seat not in state.heroes:
        why = "Choose a Major Arcanum that no other hero has taken."
        names = {card: cards.name_of(card) for card in state.free_majors}
        virtues = {card: f"{MAJORS[card].positive}; {MOTIFS[card]}" for card in names}
        flaws = {card: f"{MAJORS[card].negative}; {MOTIFS[card]}" for card in names}
        yield Offer(
            beginning.CreateCharacter,
            positive=OneOf(names, why, hints=virtues),
            negative=OneOf(names, why, hints=flaws),
        ).where(
            lambda hero: hero.positive != hero.negative, "A hero is made of two different cards."
        )


def _in_turn(state: Myth, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.IMPETUS:
        yield Offer(beginning.TellImpetus)
    elif state.phase is Phase.DETAILS:
        yield Offer(beginning.AddDetail)
    elif state.phase is Phase.EPILOGUE:
        yield Offer(drawing.TellEpilogue)
    elif is_court(state.card):
        yield Offer(TellMeeting).asking(
            text=f"The heroes meet {figure(state.card)}. Who is it, and what happens?"
        )
    elif state.phase is Phase.TRIAL:
        yield (
            Offer(PoseTrial)
            .labelled(f"Pose a trial of {suit_of(state.card).label}")
            .asking(text=f"The card shows {picture(state.card)}. What obstacle does that suggest?")
        )
    elif forced := FORCED_SHOWINGS.get(rank_of(state.card)):
        reading = optional(OneOf((forced,), "An ace is always an opportunity, and a ten a defeat."))
        yield Offer(AnswerTrial, reading=reading, hero_card=None).asking(
            reading="The card has settled how it goes, so you may leave this blank."
        )
    else:
        mood = OneOf(
            (Showing.WELL, Showing.POORLY),
            "From two to nine, a card reads matched, well or poorly.",
        )
        yield (
            Offer(AnswerTrial, reading=mood, hero_card=None)
            .described(
                "If nothing in the picture is on your hero’s cards, its mood says how you fare."
                " Faring badly costs nothing."
            )
            .asking(reading=f"The card shows {picture(state.card)}. How does your hero fare?")
            .labelled("Answer by the picture’s mood")
            .weighing(2)
        )
        own = cards.card_in(
            state.heroes[seat].arcana, "A match names one of your hero’s two cards.", hints=picture
        )
        yield (
            Offer(AnswerTrial, reading=Showing.MATCHED, hero_card=own)
            .described(
                "If something in the picture is also on one of your hero’s cards, you succeed."
            )
            .asking(hero_card=f"The card shows {picture(state.card)}. Which of yours does it echo?")
            .labelled("Answer with matching imagery")
        )


GAME = Rules()
