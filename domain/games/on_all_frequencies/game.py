from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Value, labelled
from domain.games.on_all_frequencies import on_air, setup
from domain.games.on_all_frequencies.about import ABOUT
from domain.games.on_all_frequencies.board import board, running_order
from domain.games.on_all_frequencies.guide import GUIDE, advice
from domain.games.on_all_frequencies.lists import Category
from domain.games.on_all_frequencies.offers import offers
from domain.games.on_all_frequencies.samples import SAMPLES
from domain.games.on_all_frequencies.state import SEGMENTS, Broadcast, Phase, Result
from domain.games.on_all_frequencies.telling import telling
from domain.mechanics import ballot, dice, ending, flow, hat, story


class Measures(Value, frozen=True):
    """`music_changes` is by scene, and leaves out the music that each opened on."""

    scenes: int
    redraws: int
    prompts_by_category: dict[Category, int]
    music_changes: Annotated[
        tuple[int, ...], labelled("Changes of music in a scene", length="Scenes with music")
    ]
    percent_of_playlist_played: int
    wrap_signals: int


class Rules(Game[Broadcast]):
    about = ABOUT
    mechanics = (ballot, dice, ending, flow, hat, story)
    rule_modules = (on_air, setup)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(running_order)
    telling = staticmethod(telling)

    def settle(self, play: Play[Broadcast]) -> None:
        state = play.state
        all_in = len(state.songs_in) == len(state.prompts_in) == state.seats
        if state.phase is Phase.SETUP and state.station and all_in:
            flow.start_phase(play, Phase.MORNING, chapter=Phase.MORNING.label)

    def react(self, play: Play[Broadcast], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.CUT_SHORT)

    def asked(self, state: Broadcast, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        return () if state.phase in SEGMENTS else waiting

    def measures(self, state: Broadcast) -> Measures:
        aired = state.aired
        categories = Counter(slot.prompt.category for slot in aired)
        played = {cue for slot in aired for cue in slot.cues if cue is not None}
        return Measures(
            scenes=len(aired),
            redraws=sum(slot.swapped for slot in aired),
            prompts_by_category={category: categories[category] for category in Category},
            music_changes=tuple(len(slot.cues) - 1 for slot in aired),
            percent_of_playlist_played=100 * len(played) // max(len(state.playlist), 1),
            wrap_signals=sum(slot.wrap_signalled for slot in aired),
        )


GAME = Rules()
