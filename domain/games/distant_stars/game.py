from collections.abc import Iterable
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled
from domain.games.distant_stars import closing, monologues, testimony
from domain.games.distant_stars.about import ABOUT
from domain.games.distant_stars.board import board, timeline
from domain.games.distant_stars.guide import GUIDE, advice
from domain.games.distant_stars.lists import Crew, Mistake
from domain.games.distant_stars.offers import offers
from domain.games.distant_stars.samples import SAMPLES
from domain.games.distant_stars.state import DistantStars, Monologues, Result
from domain.games.distant_stars.telling import telling
from domain.mechanics import ballot, ending, flow, scenes

_MINUTE = 60_000


class Measures(Value, frozen=True):
    """`appearances` counts the finished scenes and flashbacks that each character was in."""

    minutes_per_scene: Annotated[
        tuple[float, ...], labelled("Minutes in a scene", length="Scenes timed")
    ]
    monologues: Monologues
    appearances: Annotated[dict[Crew, int], labelled("Scenes with {key}")]
    mistakes: Annotated[dict[Mistake, Crew], labelled("Who owned the mistake: {key}")]


class Rules(Game[DistantStars]):
    about = ABOUT
    mechanics = (ballot, ending, flow, scenes)
    rule_modules = (closing, monologues, testimony)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def react(self, play: Play[DistantStars], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.ADJOURNED)

    def may_narrate(self, state: DistantStars, seat: int) -> bool:
        return not state.monologue and (state.on_stage is None or state.on_stage.has_part(seat))

    def question(self, purpose: str, stored: Text) -> Text:
        return "Shall the inquiry be adjourned? The game then ends, with the rest untold."

    def measures(self, state: DistantStars) -> Measures:
        return Measures(
            minutes_per_scene=tuple(round(length / _MINUTE, 1) for length in state.scene_lengths),
            monologues=state.monologues,
            appearances={
                member: sum(seat in episode.cast for episode in state.timeline)
                for seat, member in state.crew.items()
            },
            mistakes={mistake: state.crew[seat] for mistake, seat in state.owners.items()},
        )

    def keepsake(self, state: DistantStars) -> Iterable[Widget]:
        yield timeline(state)


GAME = Rules()
