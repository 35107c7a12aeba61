from collections.abc import Iterator

from domain.core import Text, everyone, listing, sentence, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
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
    Kept.SKILLS: f"skills, so rolls succeed from {SKILL_KEEPERS_FACE}",
    Kept.GIFTS: f"gifts, so rolls start with {GIFT_KEEPERS_DICE} dice",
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
        edges = (
            f"{edge.with_owner}: {'lower faces succeed' if edge.is_gift else 'one more die'}"
            for edge in state.edges()
        )
        pool = state.pool()
        odds = f"{pool.chance_of(problem.needed):.0%} likely to work"
        yield plain_list(f"The Action: {pool.label}, {odds}", edges)
    for seat, defector in sorted(state.defectors.items()):
        rows: dict[Text, object] = {
            "Pronouns": defector.pronouns,
            "Appearance": defector.appearance,
            "Former career": defector.career,
            "Wish": defector.wish,
            "Kept": _KEPT[defector.kept] if defector.kept else None,
        }
        yield sheet(who(seat), rows, seat=seat)
        yield _belongings(seat, defector)


def _belongings(seat: int, defector: Defector) -> ListWidget:
    skills = (
        Item(f"Skill: {skill.label}", "none" if defector.usable_skills else "done")
        for skill in defector.skills
    )
    gifts = (
        Item(
            f"Gift: {gift.thing.label}, from {gift.giver}",
            "none" if defector.usable_gifts else "done",
        )
        for gift in defector.gifts
    )
    return ListWidget(f"What {who(seat)} carries", (*skills, *gifts), seat)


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
            f"{who(state.attempt.leader)} leads. Others may help, until the Facilitator has the"
            " dice rolled."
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
