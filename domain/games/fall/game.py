from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import (
    ENDING,
    Event,
    Game,
    Link,
    Node,
    Play,
    Text,
    Value,
    WebWidget,
    Widget,
    labelled,
    who,
)
from domain.games.fall import calls, characters, desperation, framing
from domain.games.fall.about import ABOUT
from domain.games.fall.aims import merit
from domain.games.fall.board import board
from domain.games.fall.desperation import SharingsLapsed, deal
from domain.games.fall.guide import GUIDE, advice
from domain.games.fall.offers import offers
from domain.games.fall.samples import SAMPLES
from domain.games.fall.state import CUT, SCENE, SETTING, Fall, Fate, Phase, Result
from domain.games.fall.telling import telling
from domain.mechanics import ballot, cards, ending, flow, scenes, story
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """`peak_desperation` is by seat."""

    scenes: int
    calls: int
    calls_won: int
    complications: int
    recoveries: int
    peak_desperation: Annotated[dict[int, int], labelled("Peak Desperation of {seat}")]


class Rules(Game[Fall]):
    about = ABOUT
    mechanics = (ballot, cards, ending, flow, scenes, story)
    rule_modules = (calls, characters, desperation, framing)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Fall]) -> None:
        state = play.state
        if state.phase is Phase.SETUP:
            if all(_is_ready(state, seat) for seat in state.everyone):
                deal(play)
                flow.start_phase(play, Phase.BETWEEN_SCENES)
        elif not state.standing and state.owing_fate is None:
            flow.end(play, Result.ALL_FELL)

    def react(self, play: Play[Fall], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        if event.purpose == SCENE:
            flow.pass_turn(play, event.terms.proposer)
        elif event.purpose == CUT:
            if play.state.sharings:
                play.emit(SharingsLapsed())
            scenes.cut(play)
            flow.start_phase(play, Phase.BETWEEN_SCENES)
        elif ending.is_agreed(event):
            all_stand = len(play.state.standing) == play.state.seats
            flow.end(play, Result.NONE_FELL if all_stand else Result.SOME_FELL)

    def asked(self, state: Fall, waiting: Sequence[int]) -> Iterable[int]:
        return waiting if state.phase is Phase.SETUP or state.ballots else ()

    def question(self, purpose: str, stored: Text) -> Text:
        if purpose == ENDING:
            return "Shall the story end here? Everyone still standing has then broken their fall."
        return "Has this scene done its work, so that it can end?" if purpose == CUT else stored

    def fates(self, state: Fall) -> dict[int, Fate]:
        return {
            seat: Fate.BROKE_FALL if seat in state.standing else Fate.FELL
            for seat in state.everyone
        }

    def measures(self, state: Fall) -> Measures:
        peaks = {seat: state.characters[seat].peak_desperation for seat in state.everyone}
        return Measures(
            state.scenes, state.calls, state.calls_won, state.complications, state.recoveries, peaks
        )

    def keepsake(self, state: Fall) -> Iterable[Widget]:
        nodes = tuple(Node(str(seat), who(seat)) for seat in sorted(state.characters))
        links = tuple(
            Link(str(seat), str(want.toward), want.text)
            for seat in sorted(state.characters)
            for want in state.characters[seat].wants
            if isinstance(want.toward, int)
        )
        yield WebWidget("What they wanted from each other", nodes, links)


def _is_ready(state: Fall, seat: int) -> bool:
    has_setting = seat in story.answered(state, SETTING)
    return has_setting and seat in state.characters and not state.wants_owed(seat)


GAME = Rules()
