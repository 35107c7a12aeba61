"""Who goes next, and what happens when the prompts run out."""

from domain.core import Beat, Event, Play, Text, replace
from domain.games.you_were_never_really_here.haunted import GhostRevealed
from domain.games.you_were_never_really_here.lists import Prompt
from domain.games.you_were_never_really_here.state import Haunting, Phase, Unmasking
from domain.mechanics import dice, flow


class MovesFinished(Event[Haunting], frozen=True):
    """Every seat has made its move after the scene."""

    beat = Beat.BOOKKEEPING
    quiet = True

    def apply(self, state: Haunting) -> Haunting:
        return replace(state, cast=())

    def tell(self) -> Text:
        return "Everyone has changed the web."


def after_move(play: Play[Haunting]) -> None:
    state, next_seat = play.state, play.state.left_of(play.seat)
    if state.phase is Phase.FIRST_STRINGS:
        if next_seat == 0:
            flow.start_phase(play, Phase.INTRODUCTIONS)
        flow.pass_turn(play, next_seat)
    elif next_seat != state.last_leader:
        flow.pass_turn(play, next_seat)
    else:
        play.emit(MovesFinished())
        _next_scene(play)


def _next_scene(play: Play[Haunting]) -> None:
    state = play.state
    if len(state.crossed_off) == len(Prompt):
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.REVELATIONS, chapter="Revelations")
        play.emit(GhostRevealed(_least_connected(play)))
        return
    if not state.open_prompts:
        flow.start_phase(play, Phase.ESCALATIONS)
    flow.pass_turn(play, state.left_of(state.last_leader))


def _least_connected(play: Play[Haunting]) -> Unmasking:
    web = play.state.web
    ties = {
        seat: (web.strings_of(seat), len(web.partners_of(seat))) for seat in play.state.everyone
    }
    (strings, partners), (next_fewest, _), *_ = sorted(ties.values())
    loneliest = [seat for seat, each in ties.items() if each == (strings, partners)]
    ghost = dice.roll_off(play, loneliest, "a place among the living")[-1]
    return Unmasking(ghost, strings, next_fewest - strings, partners, by_lot=len(loneliest) > 1)
