from typing import Annotated

from domain.core import Game, Play, Value, labelled
from domain.games.lycantree import entries, family
from domain.games.lycantree.about import ABOUT
from domain.games.lycantree.board import board, journal
from domain.games.lycantree.entries import roll
from domain.games.lycantree.guide import GUIDE, advice
from domain.games.lycantree.lists import Section
from domain.games.lycantree.offers import offers
from domain.games.lycantree.samples import SAMPLES
from domain.games.lycantree.state import TREE, YOU, Lycantree, Phase, Result
from domain.games.lycantree.telling import telling
from domain.mechanics import canvas, dice, flow


class Measures(Value, frozen=True):
    """A roll is repeated if an earlier die of the same three showed its face."""

    pack_size: int
    relatives_added: int
    entries: int
    revisions: int
    repeated_rolls: Annotated[int, labelled("Rolls that repeated a face")]


class Rules(Game[Lycantree]):
    about = ABOUT
    mechanics = (canvas, dice, flow)
    rule_modules = (entries, family)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    keepsake = staticmethod(journal)
    telling = staticmethod(telling)

    def begin(self, play: Play[Lycantree]) -> None:
        canvas.lay(play, TREE, "The Lycantree")

    def settle(self, play: Play[Lycantree]) -> None:
        state = play.state
        if state.phase is Phase.MEMBERS and state.is_step_written:
            flow.start_phase(play, Phase.PACK_STORY)
        elif state.phase is Phase.PACK_STORY and state.is_step_written:
            flow.start_phase(play, Phase.FUTURE, chapter="What the tree foresees")
            roll(
                play,
                Section.VISIONS,
                YOU,
                "the future",
                f"It shows {state.subject(YOU)} three things",
            )

    def measures(self, state: Lycantree) -> Measures:
        # A question is answered only once, so every topic that recurs was rolled.
        distinct = {(entry.section, entry.member, entry.topic) for entry in state.entries}
        return Measures(
            pack_size=len(state.pack),
            relatives_added=len(state.relatives),
            entries=len(state.entries) - len(state.untold),
            revisions=state.revisions,
            repeated_rolls=len(state.entries) - len(distinct),
        )


GAME = Rules()
