from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled
from domain.games.to_the_bitter_end import agreements, battles, final_battle
from domain.games.to_the_bitter_end.about import ABOUT
from domain.games.to_the_bitter_end.board import board, ledger
from domain.games.to_the_bitter_end.guide import GUIDE, advice
from domain.games.to_the_bitter_end.lists import BEATS, Core, Hand, Harm
from domain.games.to_the_bitter_end.offers import offers
from domain.games.to_the_bitter_end.samples import SAMPLES
from domain.games.to_the_bitter_end.state import (
    BATTLEFIELD,
    MOST_TIES,
    REVISION,
    RIVAL_BATTLES,
    SETTING,
    THROW,
    TONE,
    Fate,
    Feud,
    Phase,
    Result,
)
from domain.games.to_the_bitter_end.telling import telling
from domain.mechanics import ballot, dice, flow
from domain.mechanics.ballot import BallotClosed

_QUESTIONS = {
    SETTING: "Are you happy with the setting and tone proposed?",
    REVISION: "Do you agree to the change proposed?",
    BATTLEFIELD: "Shall the Final Battle be fought at the place proposed?",
}


class Measures(Value, frozen=True):
    """`last_cores` is by seat, and `actions` by battle, the Final Battle last."""

    cores_lost: dict[Harm, int]
    last_cores: Annotated[dict[int, Core], labelled("Last Core of {seat}")]
    actions: Annotated[tuple[int, ...], labelled("Actions in a battle", length="Battles")]
    tied_throws: int


class Rules(Game[Feud]):
    about = ABOUT
    mechanics = (ballot, dice, flow)
    rule_modules = (agreements, battles, final_battle)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Feud]) -> None:
        state = play.state
        match state.phase:
            case Phase.RIVALS if len(state.names) == state.seats:
                _begin_battle(play)
            case Phase.STRIKES if len(state.battle.struck) == state.seats:
                flow.start_phase(play, Phase.ARRIVALS)
            case Phase.ARRIVALS if len(state.battle.arrived) == state.seats:
                _open_actions(play, Phase.ACTIONS)
            case Phase.PARTING if len(state.battle.parted) == state.seats:
                flow.start_phase(play, Phase.CHECK_IN)
            case Phase.CHECK_IN if len(state.battle.checked_in) == state.seats:
                _begin_battle(play)

    def react(self, play: Play[Feud], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed):
            return
        if event.purpose == THROW:
            _compare_throws(play, Hand(str(event.choices[0])), Hand(str(event.choices[1])))
        elif event.carried:
            _adopt_proposal(play, event.purpose)

    def fates(self, state: Feud) -> dict[int, Fate]:
        return {seat: Fate.WON if seat == state.winner else Fate.LOST for seat in state.everyone}

    def asked(self, state: Feud, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.ACTIONS and state.turn is not None:
            return [state.turn]
        is_open = state.phase in (Phase.SETTING, Phase.BATTLEFIELD) and not state.ballots
        return () if is_open else waiting

    def question(self, purpose: str, stored: Text) -> Text:
        return _QUESTIONS.get(purpose, stored)

    def measures(self, state: Feud) -> Measures:
        harms = Counter(harm for lost in state.losses.values() for harm in lost.values())
        return Measures(
            cores_lost={harm: harms[harm] for harm in Harm},
            last_cores={seat: state.unstruck(seat)[0] for seat in state.everyone},
            actions=tuple(battle.actions for battle in state.battles),
            tied_throws=state.ties,
        )

    def keepsake(self, state: Feud) -> Iterator[Widget]:
        for seat in sorted(state.names):
            yield from ledger(state, seat)


def _begin_battle(play: Play[Feud]) -> None:
    number = len(play.state.battles) + 1
    play.emit(battles.BattleBegan(number))
    flow.start_phase(play, Phase.BATTLEFIELD if number > RIVAL_BATTLES else Phase.STRIKES)


def _open_actions(play: Play[Feud], phase: Phase) -> None:
    flow.start_phase(play, phase)
    flow.pass_turn(play, (len(play.state.battles) - 1) % 2)


def _adopt_proposal(play: Play[Feud], purpose: str) -> None:
    proposed = play.state.proposed
    if purpose == SETTING:
        play.emit(agreements.SettingAgreed(proposed[SETTING].text, proposed[TONE].text))
        flow.start_phase(play, Phase.RIVALS)
    elif purpose == BATTLEFIELD:
        play.emit(agreements.BattlefieldAgreed(proposed[BATTLEFIELD].text))
        _open_actions(play, Phase.FINAL_BATTLE)
    else:
        play.emit(*(agreements.TextRevised(key, note) for key, note in proposed.items()))


def _compare_throws(play: Play[Feud], first: Hand, second: Hand) -> None:
    if first is second:
        play.emit(final_battle.ThrowsTied(first))
        if play.state.ties < MOST_TIES:
            return
        play.emit(final_battle.FinalBattleWon(0 if dice.heads(play, "the victory") else 1, None))
    elif BEATS[first] is second:
        play.emit(final_battle.FinalBattleWon(0, first))
    else:
        play.emit(final_battle.FinalBattleWon(1, second))
    flow.start_phase(play, Phase.FATE)


GAME = Rules()
