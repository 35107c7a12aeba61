from collections.abc import Iterable, Sequence
from typing import Annotated

from domain.core import Game, Play, Value, Widget, labelled
from domain.games.it_wants_souls import confrontation, first_night, haunting
from domain.games.it_wants_souls.about import ABOUT
from domain.games.it_wants_souls.aims import merit
from domain.games.it_wants_souls.board import board, index_cards
from domain.games.it_wants_souls.first_night import RoleDealt
from domain.games.it_wants_souls.guide import GUIDE, advice
from domain.games.it_wants_souls.offers import offers
from domain.games.it_wants_souls.samples import SAMPLES
from domain.games.it_wants_souls.state import Build, Fate, Household, Phase, Result
from domain.games.it_wants_souls.telling import telling
from domain.mechanics import dice, flow, story


class Measures(Value, frozen=True):
    """The figures of one haunting. `stands` and `exploits` include the first night's Terror."""

    build_scenes: int
    discover_scenes: int
    stands: int
    exploits: int
    cards_turned_up: int
    family_dice: int
    outsider_dice: int
    family_sum: Annotated[int, labelled("Family’s last roll")]
    outsider_sum: Annotated[int, labelled("Outsider’s last roll")]
    victim: Annotated[int | None, labelled("Victim’s seat, counting from 0")]


class Rules(Game[Household]):
    about = ABOUT
    mechanics = (dice, flow, story)
    rule_modules = (confrontation, first_night, haunting)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    merit = staticmethod(merit)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def begin(self, play: Play[Household]) -> None:
        outsider = play.pick(play.state.everyone)
        play.emit(*(RoleDealt(seat, seat == outsider) for seat in play.state.everyone))

    def settle(self, play: Play[Household]) -> None:
        state = play.state
        if state.phase is Phase.CHARACTERS and len(state.characters) == state.seats:
            flow.start_phase(play, Phase.ARRIVAL, chapter="The first night")

    def waiting_on(self, state: Household) -> Iterable[int] | None:
        # Anyone may be the one who can end the first night, so it waits on all alike.
        is_hiding = state.phase is Phase.ARRIVAL and state.outsider is None
        return state.everyone if is_hiding else None

    def may_narrate(self, state: Household, seat: int) -> bool:
        is_lurking = seat == state.outsider and state.phase is Phase.LIVING and not state.terror
        return not is_lurking

    def fates(self, state: Household) -> dict[int, Fate]:
        assert state.outsider is not None
        if state.victim is None:
            return {**dict.fromkeys(state.family, Fate.ESCAPED), state.outsider: Fate.THWARTED}
        bereaved = dict.fromkeys(state.family, Fate.BEREAVED)
        return {**bereaved, state.victim: Fate.CLAIMED, state.outsider: Fate.SATED}

    def measures(self, state: Household) -> Measures:
        assert state.showdown
        builds = sum(isinstance(each.plan, Build) for each in state.episodes)
        return Measures(
            build_scenes=builds,
            discover_scenes=len(state.episodes) - builds,
            stands=state.stands,
            exploits=state.exploits,
            cards_turned_up=state.showdown.family.outsider_cards,
            family_dice=state.showdown.family.dice,
            outsider_dice=state.showdown.outsider.dice,
            family_sum=state.showdown.family_sum,
            outsider_sum=state.showdown.outsider_sum,
            victim=state.victim,
        )

    def keepsake(self, state: Household) -> Iterable[Widget]:
        return index_cards(state)

    def asked(self, state: Household, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.CHARACTERS:
            return waiting
        if state.episode and state.episode.seat in waiting:
            return (state.episode.seat,)
        # Once all have shown their home life, the table asks each in turn, whatever their side.
        return state.yet_to_show if state.house and state.outsider is None else ()


GAME = Rules()
