from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import Event, Game, Play, Text, Value, labelled, replace
from domain.games.you_were_never_really_here import haunted, leading, turns, weaving
from domain.games.you_were_never_really_here.about import ABOUT
from domain.games.you_were_never_really_here.board import board, keepsake
from domain.games.you_were_never_really_here.guide import GUIDE, advice
from domain.games.you_were_never_really_here.haunted import HauntingBegun
from domain.games.you_were_never_really_here.lists import PROMPTS, Prompt
from domain.games.you_were_never_really_here.offers import offers
from domain.games.you_were_never_really_here.samples import SAMPLES
from domain.games.you_were_never_really_here.state import Fate, Haunting, Phase, Result
from domain.games.you_were_never_really_here.telling import telling
from domain.mechanics import ballot, dice, ending, flow, scenes, story


class Measures(Value, frozen=True):
    """The web before it was cleared. `strings` is by seat; `ghost_margin` is null with no Ghost."""

    strings: Annotated[dict[int, int], labelled("Strings held by {seat}")]
    strings_tied: int
    strings_cut: int
    clues_added: int
    clues_removed: int
    ghost_margin: Annotated[int | None, labelled("Margin by which the Ghost was chosen")]
    tie_broken: bool


class Rules(Game[Haunting]):
    about = ABOUT
    mechanics = (ballot, dice, ending, flow, scenes, story)
    rule_modules = (haunted, leading, turns, weaving)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(keepsake)
    telling = staticmethod(telling)

    def begin(self, play: Play[Haunting]) -> None:
        play.emit(HauntingBegun())

    def settle(self, play: Play[Haunting]) -> None:
        state = play.state
        if state.phase is Phase.HAUNTED and len(state.characters) == state.seats:
            flow.start_phase(play, Phase.FIRST_STRINGS)
            flow.pass_turn(play, 0)

    def react(self, play: Play[Haunting], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.HAUNTED_FOREVER)

    def pronouns(self, state: Haunting) -> dict[int, Text]:
        return {seat: each.pronouns for seat, each in state.characters.items()}

    def fates(self, state: Haunting) -> dict[int, Fate]:
        return {
            seat: Fate.GHOST if state.is_ghost(seat) else Fate.HAUNTED for seat in state.everyone
        }

    def retell(self, event: Event[Any]) -> Text | None:
        if isinstance(event, story.PromptAnswered) and event.answer.prompt in PROMPTS:
            answer = replace(event.answer, question=PROMPTS[Prompt(event.answer.prompt)])
            return replace(event, answer=answer).tell()
        if isinstance(event, scenes.SceneCut):
            return f"Scene {event.number} ends."
        return None

    def asked(self, state: Haunting, waiting: Sequence[int]) -> Iterable[int]:
        return () if state.phase is Phase.REVELATIONS and not state.ballots else waiting

    def measures(self, state: Haunting) -> Measures:
        web, margin = state.last_web, state.ghost.margin if state.ghost else None
        return Measures(
            strings={seat: web.strings_of(seat) for seat in state.everyone},
            strings_tied=state.strings_tied,
            strings_cut=state.strings_tied - len(web.strings),
            clues_added=state.clues_added,
            clues_removed=state.clues_added - len(web.clues),
            ghost_margin=margin,
            tie_broken=margin == 0,
        )


GAME = Rules()
