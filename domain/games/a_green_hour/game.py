from collections.abc import Iterable, Sequence
from typing import Annotated

from domain.core import Game, Play, Text, Value, Widget, labelled, sheet, who
from domain.games.a_green_hour import parts, scions
from domain.games.a_green_hour.about import ABOUT
from domain.games.a_green_hour.board import board
from domain.games.a_green_hour.guide import GUIDE, advice
from domain.games.a_green_hour.lists import PARTS
from domain.games.a_green_hour.offers import offers
from domain.games.a_green_hour.samples import SAMPLES
from domain.games.a_green_hour.state import HONORABLE, IMPIOUS, Phase, Result, Road, Wedding
from domain.games.a_green_hour.telling import telling
from domain.mechanics import clock, dice, flow, story


class Measures(Value, frozen=True):
    """The figures of one wedding. Stats are by seat. `road` is null unless they stayed human."""

    honorable: Annotated[dict[int, int], labelled("Honorable score of {seat}")]
    impious: Annotated[dict[int, int], labelled("Impious score of {seat}")]
    boon_part: Annotated[int | None, labelled("Part in which the boon came")]
    denials_offered: int
    denials_taken: int
    road: Annotated[Road | None, labelled("Road taken by one who stayed human")]


class Rules(Game[Wedding]):
    about = ABOUT
    mechanics = (clock, dice, flow, story)
    rule_modules = (parts, scions)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Wedding]) -> None:
        state = play.state
        if state.phase is Phase.SETUP and state.god and len(state.scions) == state.seats:
            play.emit(parts.PartOpened(1))
        elif state.phase is Phase.RECKONING and not state.owes_boon and not state.wavering:
            play.emit(parts.PartOpened(len(PARTS) if state.denied_after else state.part + 1))

    def asked(self, state: Wedding, waiting: Sequence[int]) -> Iterable[int]:
        if state.phase is Phase.SETUP:
            return [seat for seat in waiting if seat not in state.scions]
        is_shared = state.owes_boon or (state.prompt and not state.is_choosing_road)
        return () if is_shared else waiting

    def measures(self, state: Wedding) -> Measures:
        return Measures(
            honorable={seat: state.stat(seat, HONORABLE) for seat in state.everyone},
            impious={seat: state.stat(seat, IMPIOUS) for seat in state.everyone},
            boon_part=state.boon_part,
            denials_offered=state.denials_offered,
            denials_taken=int(state.denied_after is not None),
            road=state.road,
        )

    def keepsake(self, state: Wedding) -> Iterable[Widget]:
        if state.god is None or len(state.meetings) < state.seats:
            return
        rows: dict[Text, object] = {"Old god": f"{state.god.name}, god of {state.god.domain}"}
        for seat in state.everyone:
            rows[f"{('First', 'Second')[seat]} Scion"] = (
                f"{who(seat)}, in the mantle of {state.scions[seat].mantle.label}"
            )
        if state.result:
            rows["Issue"] = "one boon" if state.boon_part else "none"
            rows["In the margin"] = _MARGINALIA[state.denied_after]
        yield sheet("From the temple’s register of marriages", rows)


_MARGINALIA = {
    None: "Returned at dawn.",
    1: "The bower was found empty.",
    2: "Wed, and never seen again.",
}

GAME = Rules()
