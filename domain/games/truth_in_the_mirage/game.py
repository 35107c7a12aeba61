from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, Widget, labelled, plain_list
from domain.games.truth_in_the_mirage import journey, retelling
from domain.games.truth_in_the_mirage.about import ABOUT
from domain.games.truth_in_the_mirage.board import board
from domain.games.truth_in_the_mirage.guide import GUIDE, advice
from domain.games.truth_in_the_mirage.journey import VersionFinished
from domain.games.truth_in_the_mirage.offers import offers
from domain.games.truth_in_the_mirage.samples import SAMPLES
from domain.games.truth_in_the_mirage.state import Crossing, Edit, Onward, Phase, Result
from domain.games.truth_in_the_mirage.telling import telling
from domain.mechanics import ballot, flow, story
from domain.mechanics.ballot import BallotClosed


class Measures(Value, frozen=True):
    """`contributions` counts, by seat, passages, edits, suggestions and parts of the Mirage."""

    retellings: int
    passages_in_first_version: int
    passages_in_last_version: int
    edits: dict[Edit, int]
    untouched_passages: int
    contributions: Annotated[dict[int, int], labelled("Contributions by {seat}")]


class Rules(Game[Crossing]):
    about = ABOUT
    mechanics = (ballot, flow, story)
    rule_modules = (journey, retelling)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def objection_to_start(self, state: Crossing) -> Text | None:
        return (
            None
            if state.options.reader < state.seats
            else "The player picked as the Reader is not at this table."
        )

    def begin(self, play: Play[Crossing]) -> None:
        flow.pass_turn(play, 0)

    def react(self, play: Play[Crossing], event: Event[Any]) -> None:
        if not isinstance(event, BallotClosed) or not event.carried:
            return
        if play.state.phase is Phase.MIRAGE:
            flow.start_phase(play, Phase.FINAL_DETAILS)
            return
        number = len(play.state.versions) + 1
        play.emit(VersionFinished(number, len(play.state.story)))
        if event.purpose == Onward.MIRAGE:
            flow.start_phase(play, Phase.MIRAGE, chapter="The Mirage")
        else:
            flow.start_phase(play, Phase.HEARTS, chapter=f"Retelling {number}")

    def measures(self, state: Crossing) -> Measures:
        return Measures(
            retellings=len(state.versions) - 1,
            passages_in_first_version=len(state.versions[0]),
            passages_in_last_version=len(state.story),
            edits={edit: state.edits.get(edit, 0) for edit in Edit},
            untouched_passages=sum(part.original for part in state.story),
            contributions={seat: state.contributions.get(seat, 0) for seat in state.everyone},
        )

    def keepsake(self, state: Crossing) -> Iterator[Widget]:
        if state.edits:
            yield plain_list("The story, as it is told now", (part.text for part in state.story))

    def asked(self, state: Crossing, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.MIRAGE and not state.ballots else waiting


GAME = Rules()
