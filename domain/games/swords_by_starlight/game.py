from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from domain.core import Game, Link, Node, Text, Value, WebWidget, Widget, labelled
from domain.games.swords_by_starlight import dance, duel
from domain.games.swords_by_starlight.about import ABOUT
from domain.games.swords_by_starlight.aims import merit
from domain.games.swords_by_starlight.board import board
from domain.games.swords_by_starlight.guide import GUIDE, advice
from domain.games.swords_by_starlight.offers import offers
from domain.games.swords_by_starlight.samples import SAMPLES
from domain.games.swords_by_starlight.state import Fate, Result, Rivalry, other_than
from domain.games.swords_by_starlight.telling import telling
from domain.mechanics import dice, flow, story

_LOSERS_FATE = {
    Result.RIVAL_KILLED: Fate.KILLED,
    Result.RIVAL_CAPTURED: Fate.CAPTURED,
    Result.RIVAL_ESCAPED: Fate.ESCAPED,
    Result.STRIKER_AT_MERCY: Fate.AT_MERCY,
}


class Measures(Value, frozen=True):
    """The figures of one rivalry. The pools are counted as they were rolled."""

    dance_pool: Annotated[int, labelled("Dice rolled in the dance")]
    duel_pool: Annotated[int, labelled("Dice rolled in the duel")]
    trust_won: bool
    guilty_seat: Annotated[int, labelled("Guilty seat, counting from 0")]
    prevailing_seat: Annotated[int, labelled("Seat that prevailed, counting from 0")]
    one_seat_rolled_both: Annotated[bool, labelled("One player made both rolls")]


class Rules(Game[Rivalry]):
    about = ABOUT
    mechanics = (dice, flow, story)
    rule_modules = (dance, duel)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def pronouns(self, state: Rivalry) -> dict[int, Text]:
        return {seat: each.pronouns for seat, each in state.heirs.items()}

    def fates(self, state: Rivalry) -> dict[int, Fate]:
        assert state.verdict
        victor = state.rolls[-1].favoured
        return {victor: Fate.PREVAILED, other_than(victor): _LOSERS_FATE[state.verdict]}

    def measures(self, state: Rivalry) -> Measures:
        dance, duel = state.rolls
        assert state.guilty is not None
        return Measures(
            len(dance.faces),
            len(duel.faces),
            dance.succeeded,
            state.guilty,
            duel.favoured,
            dance.seat == duel.seat,
        )

    def keepsake(self, state: Rivalry) -> Iterator[Widget]:
        if state.impressions:
            nodes = tuple(
                Node(str(seat), f"{heir.name} of House {heir.house}")
                for seat, heir in sorted(state.heirs.items())
            )
            yield WebWidget("What lay between them", nodes, tuple(_ties(state)))

    def asked(self, state: Rivalry, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.needs_lead else waiting


def _ties(state: Rivalry) -> Iterator[Link]:
    def tie(seat: int, label: Text, *, is_warm: bool) -> Link:
        return Link(str(seat), str(other_than(seat)), label, "positive" if is_warm else "negative")

    for seat, impression in sorted(state.impressions.items()):
        yield tie(seat, impression.attraction, is_warm=True)
    for roll in state.rolls[:1]:
        yield tie(
            roll.seat,
            "won their trust" if roll.succeeded else "reached for their trust, and missed",
            is_warm=roll.succeeded,
        )
    if state.guilty is not None:
        yield tie(state.guilty, "owes them a death in the family", is_warm=False)
    for roll in state.rolls[1:]:
        yield tie(roll.favoured, "bested them with the sword", is_warm=False)


GAME = Rules()
