from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Value, labelled, put
from domain.games.van_goghs_ear import givers, presents
from domain.games.van_goghs_ear.about import ABOUT
from domain.games.van_goghs_ear.board import board, keepsake
from domain.games.van_goghs_ear.givers import SettingAgreed
from domain.games.van_goghs_ear.guide import GUIDE, advice
from domain.games.van_goghs_ear.offers import offers
from domain.games.van_goghs_ear.samples import SAMPLES
from domain.games.van_goghs_ear.state import Exchange, Fate, Phase, Result
from domain.games.van_goghs_ear.telling import telling
from domain.mechanics import ballot, cards, dice, flow, playing_cards
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """`greatest_sacrifice` counts, by seat, those who said that it gave up most."""

    possessions_ruined: int
    gifts_ruined: int
    regifts: int
    cards_drawn: int
    greatest_sacrifice: Annotated[
        dict[int, int], labelled("Players who said that {seat} gave up most")
    ]


class Rules(Game[Exchange]):
    about = ABOUT
    mechanics = (ballot, cards, dice, flow)
    rule_modules = (givers, presents)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def begin(self, play: Play[Exchange]) -> None:
        cards.shuffle(play, playing_cards.DECK)

    def react(self, play: Play[Exchange], event: Event[Any]) -> None:
        if isinstance(event, BallotClosed) and event.carried and play.state.proposal:
            play.emit(SettingAgreed(play.state.proposal))
            flow.start_phase(play, Phase.CHARACTERS)

    def settle(self, play: Play[Exchange]) -> None:
        state = play.state
        if state.phase is Phase.CHARACTERS and len(state.characters) == state.seats:
            flow.start_phase(play, Phase.CONNECTIONS)
        elif state.phase is Phase.CONNECTIONS and not any(
            map(state.strangers_beside, state.everyone)
        ):
            flow.pass_turn(play, 0)
            flow.start_phase(play, Phase.GIVING, chapter="You shouldn’t have")
        elif len(state.verdicts) == state.seats:
            flow.end(play, Result.NOBODY_AHEAD if state.ahead is None else Result.SOMEONE_AHEAD)

    def fates(self, state: Exchange) -> dict[int, Fate]:
        fates = {
            seat: Fate.BEREFT if seat in state.bereft else Fate.POORER for seat in state.everyone
        }
        return fates if state.ahead is None else put(fates, state.ahead, Fate.AHEAD)

    def measures(self, state: Exchange) -> Measures:
        named = [verdict.greatest_sacrifice for verdict in state.verdicts.values()]
        return Measures(
            possessions_ruined=len(state.bereft),
            gifts_ruined=sum(gift.ruined for gift in state.gifts),
            regifts=state.givings - len(state.gifts),
            cards_drawn=len(state.decks[cards.MAIN].held),
            greatest_sacrifice={seat: named.count(seat) for seat in state.everyone},
        )

    def asked(self, state: Exchange, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.SETTING and not state.ballots else waiting


GAME = Rules()
