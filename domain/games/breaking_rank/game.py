from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from domain.core import (
    GAME_MASTER,
    Event,
    Game,
    Play,
    Text,
    Value,
    Widget,
    labelled,
    listing,
    sheet,
    who,
)
from domain.games.breaking_rank import defectors, problems
from domain.games.breaking_rank.about import ABOUT
from domain.games.breaking_rank.aims import merit
from domain.games.breaking_rank.board import board
from domain.games.breaking_rank.defectors import open_part
from domain.games.breaking_rank.guide import GUIDE, advice
from domain.games.breaking_rank.lists import Briefing, Twist
from domain.games.breaking_rank.offers import offers
from domain.games.breaking_rank.samples import SAMPLES
from domain.games.breaking_rank.state import Fate, Kept, Mission, Phase, Result
from domain.games.breaking_rank.telling import telling
from domain.mechanics import ballot, dice, ending, flow, story

_FATES = {Kept.SKILLS: Fate.KEPT_SKILLS, Kept.GIFTS: Fate.KEPT_GIFTS, None: Fate.UNDECIDED}


class Measures(Value, frozen=True):
    """The figures of one mission. A share or mean is null if no such Action was rolled."""

    problems: int
    actions: int
    group_share: Annotated[float | None, labelled("Share of Actions taken as a group")]
    success_rate_before_dossiers: float | None
    success_rate_after_dossiers: float | None
    mean_dice: Annotated[float | None, labelled("Dice in an Action, on average")]
    twist: Twist | None


class Rules(Game[Mission]):
    about = ABOUT
    mechanics = (ballot, dice, ending, flow, story)
    rule_modules = (defectors, problems)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    merit = staticmethod(merit)
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[Mission]) -> None:
        state = play.state
        if state.phase is Phase.SETUP and len(state.defectors) == len(state.players):
            open_part(play, Phase.WAY_IN, Briefing.OPENING)

    def react(self, play: Play[Mission], event: Event[Any]) -> None:
        if ending.is_agreed(event):
            flow.end(play, Result.MISSION_FAILED)

    def pronouns(self, state: Mission) -> dict[int, Text]:
        return {seat: each.pronouns for seat, each in state.defectors.items()}

    def fates(self, state: Mission) -> dict[int, Fate]:
        return {seat: _FATES[state.defectors[seat].kept] for seat in state.players}

    def asked(self, state: Mission, waiting: Sequence[int]) -> Iterable[int]:
        if state.ballots:
            return state.ballots[0].waiting
        if state.attempt:
            return [GAME_MASTER]
        return () if state.problem else waiting

    def question(self, purpose: str, stored: Text) -> Text:
        return "Shall the defectors give up? The game then ends, with the mission failed."

    def measures(self, state: Mission) -> Measures:
        before, after = state.rolls_in, state.rolls_out
        rolls = before + after
        return Measures(
            problems=state.problems_in + state.problems_out,
            actions=rolls.actions,
            group_share=_mean(rolls.in_group, rolls.actions),
            success_rate_before_dossiers=_mean(before.solved, before.actions),
            success_rate_after_dossiers=_mean(after.solved, after.actions),
            mean_dice=_mean(rolls.dice, rolls.actions),
            twist=state.twist,
        )

    def keepsake(self, state: Mission) -> Iterable[Widget]:
        for seat, defector in sorted(state.defectors.items()):
            skills = listing(skill.label for skill in defector.skills)
            gifts = listing(gift.thing.label for gift in defector.gifts)
            kept, lost = (skills, gifts) if defector.kept is Kept.SKILLS else (gifts, skills)
            if defector.kept:
                rows: dict[Text, object] = {
                    "Kept": kept,
                    "Gave up": lost,
                    "For the sake of a wish": defector.wish,
                }
                yield sheet(f"What is left of {who(seat)}", rows, seat=seat)


def _mean(total: int, actions: int) -> float | None:
    return round(total / actions, 3) if actions else None


GAME = Rules()
