from typing import Annotated

from domain.core import Game, Play, Value, labelled
from domain.games.heartbeats import casting, storylines
from domain.games.heartbeats.about import ABOUT
from domain.games.heartbeats.board import board, episode_guide
from domain.games.heartbeats.guide import GUIDE, advice
from domain.games.heartbeats.offers import offers
from domain.games.heartbeats.samples import SAMPLES
from domain.games.heartbeats.state import Episode, Phase, Resolution, Result, Storyline
from domain.games.heartbeats.telling import telling
from domain.mechanics import cards, dice, flow, scenes
from domain.mechanics.playing_cards import DECK, is_court


class Measures(Value, frozen=True):
    """The figures of one episode. `scenes_per_resolution` lists each finished storyline."""

    storylines_resolved: int
    storylines: Annotated[dict[Resolution, int], labelled("Storylines by ending: {key}")]
    scenes_per_resolution: Annotated[
        tuple[int, ...], labelled("Scenes in a finished storyline", length="Storylines finished")
    ]
    scenes_by_storyline: dict[Storyline, int]
    twists: int


class Rules(Game[Episode]):
    about = ABOUT
    mechanics = (cards, dice, flow, scenes)
    rule_modules = (casting, storylines)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(episode_guide)
    telling = staticmethod(telling)

    def begin(self, play: Play[Episode]) -> None:
        cards.shuffle(play, DECK)

    def settle(self, play: Play[Episode]) -> None:
        state = play.state
        if state.phase is Phase.CASTING and len(state.patients) == state.seats:
            cards.shuffle(play, DECK)
            flow.start_phase(play, Phase.EPISODE)
            flow.pass_turn(play, 0)
        elif len(state.previewed) == state.seats:
            flow.end(play, _result(state))

    def measures(self, state: Episode) -> Measures:
        lengths = tuple(len(arc.cards) for arc in state.arcs if not arc.is_open)
        return Measures(
            storylines_resolved=len(lengths),
            storylines=_resolutions(state),
            scenes_per_resolution=lengths,
            scenes_by_storyline={
                each: sum(take.storyline is each for take in state.takes) for each in Storyline
            },
            twists=sum(is_court(take.card) for take in state.takes),
        )


def _resolutions(state: Episode) -> dict[Resolution, int]:
    return {each: sum(arc.resolution is each for arc in state.arcs) for each in Resolution}


def _result(state: Episode) -> Result:
    tally = _resolutions(state)
    well, tragic = tally[Resolution.WELL], tally[Resolution.TRAGIC]
    if well == tragic:
        return Result.BITTERSWEET if well else Result.CLIFFHANGER
    return Result.UPLIFTING if well > tragic else Result.TRAGIC


GAME = Rules()
