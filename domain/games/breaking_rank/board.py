from collections.abc import Iterator

from domain.core import Text, everyone, listing, sentence, who
from domain.core.widgets import ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.breaking_rank.lists import TRAINING, Briefing, Career
from domain.games.breaking_rank.state import (
    GIFT_KEEPERS_DICE,
    SKILL_KEEPERS_FACE,
    Defector,
    Kept,
    Mission,
    Phase,
)

_KEPT = {
    Kept.SKILLS: f"skills. In place of gifts, {SKILL_KEEPERS_FACE}s count when they lead",
    Kept.GIFTS: f"gifts. In place of skills, they lead with {GIFT_KEEPERS_DICE} dice",
}


def board(state: Mission, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(sentence(state.phase.label), _prompt(state))
    if state.phase is Phase.SETUP:
        yield sheet(
            "Careers",
            {career.label: listing(skill.label for skill in TRAINING[career]) for career in Career},
        )
    if problem := state.problem:
        yield sheet(
            "The problem",
            {
                "Kind": problem.kind,
                "What they see": problem.text,
                "Successes needed": problem.needed,
            },
        )
    if problem and state.attempt:
        pool = state.pool()
        odds = f"{pool.chance_of(problem.needed):.0%} likely to work"
        yield plain_list(f"The Action: {pool.label}, {odds}", _effects(state))
    for seat, defector in sorted(state.defectors.items()):
        rows: dict[Text, object] = {
            "Pronouns": defector.pronouns,
            "Appearance": defector.appearance,
            "Former career": defector.career,
            "Wish": defector.wish,
            "Kept": _KEPT[defector.kept] if defector.kept else None,
            "Given up": listing(defector.given_up) if defector.kept else None,
        }
        yield sheet(who(seat), rows, seat=seat)
        yield _belongings(seat, defector)


def _effects(state: Mission) -> Iterator[Text]:
    """What each skill or gift adds to those named before it."""
    edges = state.edges()
    for n, edge in enumerate(edges):
        before, after = (state.pool(tuple(range(cut, len(edges)))) for cut in (n, n + 1))
        if not edge.is_gift:
            yield f"{edge.with_owner}: one more die"
        elif after.lowest < before.lowest:
            yield f"{edge.with_owner}: {after.lowest}s count too"
        else:
            yield f"{edge.with_owner}: adds nothing, as {after.lowest}s already count"


def _belongings(seat: int, defector: Defector) -> ListWidget:
    skills = (f"Skill: {skill.label}" for skill in defector.usable_skills)
    gifts = (f"Gift: {gift.thing.label}, from {gift.giver}" for gift in defector.usable_gifts)
    return plain_list(f"What {who(seat)} carries", (*skills, *gifts), seat)


def _prompt(state: Mission) -> Text:
    match state.phase:
        case Phase.SETUP:
            return "Each player makes someone who has turned their back on the Summrial Dominion."
        case Phase.DOSSIERS:
            return f"{Briefing.DOSSIERS.label} Still to choose: {everyone(state.undecided)}."
        case Phase.EPILOGUES:
            return f"{Briefing.CLOSING.label} Still to tell: {everyone(state.owing_epilogue)}."
    if state.attempt:
        return (
            f"{who(state.attempt.leader)} leads. Others may help. The Facilitator may change the"
            " successes needed, and then rolls."
        )
    if state.problem:
        return "Any player may lead an Action, naming the skills and gifts that apply."
    if state.twist:
        return (
            f"{sentence(state.twist.label)}. The Facilitator poses a problem or two, and then lets"
            " them escape."
        )
    briefing = "" if state.problems_in else f"{Briefing.OPENING.label} "
    return f"{briefing}The Facilitator poses a problem, or lets them reach the dossiers."
