from collections.abc import Iterator

from domain.core import Text, everyone, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.event_planning_in_zero_g.evening import CLOSING_QUESTIONS
from domain.games.event_planning_in_zero_g.state import DUTIES, Party, Phase, Role


def board(state: Party, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(state.phase.label, _prompt(state))
    if state.phase is Phase.ROLES:
        taken = state.roles.values()
        yield ListWidget(
            "Roles",
            tuple(
                Item(f"{role.label}: {DUTIES[role]}", "done" if role in taken else "none")
                for role in Role
            ),
        )
    for seat, role in sorted(state.roles.items()):
        rows: dict[Text, object] = {
            "Role": role,
            "Pitch": state.pitches.get(seat),
            "Plan": state.plans.get(seat),
            "Prep die (6 is best)": state.preps.get(seat),
        }
        yield sheet(who(seat), rows, seat=seat)
    if state.problems:
        yield plain_list("Problems", map(everyone, state.problems))
    yield from galaxy(state)
    removed = [each.text for each in state.removed]
    removed += [each.text for each in state.details if each.is_removed]
    if removed:
        yield plain_list("Not in this game", removed)


def galaxy(state: Party) -> Iterator[Widget]:
    if standing := [each.text for each in state.details if not each.is_removed]:
        yield plain_list("A guide to the galaxy", standing)


def _prompt(state: Party) -> Text:
    match state.phase:
        case Phase.ROLES:
            return (
                "The Gantrofax is about to moult for the last time, and you are the staff that it"
                " could afford. Choose roles: without a Party Planner, the party is doomed. Anyone"
                " may take anything out of the game, and humans are a good place to start."
            )
        case Phase.PITCHES:
            return _in_pitches(state)
        case Phase.WALK_THROUGH:
            return (
                "The Planner describes the perfect evening. Specialists, interrupt with questions."
            )
        case Phase.PREP:
            waiting = everyone(seat for seat in state.specialists if seat not in state.preps)
            return (
                "Each Specialist rolls for how their work goes. Any who roll alike have a problem."
                f" Still to roll: {waiting}."
            )
        case Phase.PARTY:
            return (
                "Show one guest who is delighted with your work. Still to tell:"
                f" {everyone(state.owing)}."
            )
        case Phase.CLOSING:
            return f"{CLOSING_QUESTIONS[state.verdict]} To tell now: {everyone(state.owing)}."


def _in_pitches(state: Party) -> Text:
    pitcher = state.pitcher
    assert pitcher is not None
    if pitcher in state.pitches:
        return (
            f"The Planner picks a number for {who(pitcher)}’s pitch. The nearer a die comes to"
            " it, the more of the pitch is paid for."
        )
    return f"{who(pitcher)} pitches. Think big: the cuts come afterwards."
