from collections.abc import Iterator

from domain.core import Text, listing, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.gnomesteaders.lists import (
    CHAPTERS,
    FIELDS,
    METHODS,
    NAMES,
    STRESS,
    THEMES,
    Season,
    result_for,
)
from domain.games.gnomesteaders.state import RELAPSE, SUCCESS, Homestead, Phase, Problem


def board(state: Homestead, viewer: int | None) -> Iterator[Widget]:
    match state.phase:
        case Phase.SETUP:
            yield PromptWidget(
                "The founders",
                "Your people have lost their home, and look to you to find another in a world"
                " built for giants. Each player makes a gnome.",
            )
            yield plain_list("Names to borrow", NAMES)
        case Phase.CHAPTER:
            yield PromptWidget(CHAPTERS[state.chapter], _in_chapter(state))
            yield ClockWidget("Problems solved", state.events_done, state.events_a_chapter)
            if problem := state.problem:
                yield sheet("The problem", {"Kind": problem.kind, "The matter": problem.text})
        case Phase.INTERLUDE:
            yield PromptWidget("Interlude", " ".join(_in_interlude(state)))
        case Phase.FAREWELLS:
            speaker = "" if state.turn is None else f" {who(state.turn)} says whether they stay."
            yield PromptWidget("Farewells", f"Tell the homestead’s ending together.{speaker}")
    yield from (_sheet(state, seat) for seat in sorted(state.gnomes))
    if state.phase is Phase.CHAPTER:
        yield sheet("The seasons", {sentence(each): listing(METHODS[each]) for each in Season})
    if state.phase is Phase.CHAPTER and state.problems:
        yield from list(chronicle(state))[state.chapter - 1 :]


def chronicle(state: Homestead) -> Iterator[Widget]:
    for number, title in CHAPTERS.items():
        if entries := [_entry(each) for each in state.problems if each.chapter == number]:
            yield ListWidget(f"The annals: {title}", tuple(entries))


def _entry(problem: Problem) -> Item:
    if problem.solver is None:
        return Item(f"Still unsettled: {problem.kind.label}", "current")
    tries = "at the first try" if problem.rolls == 1 else f"after {problem.rolls} tries"
    return Item(f"Settled by {who(problem.solver)} {tries}: {problem.kind.label}")


def _in_chapter(state: Homestead) -> Text:
    assert state.turn is not None
    holder = who(state.turn)
    if state.problem is None:
        return f"{holder} poses a problem. {THEMES[state.chapter]}"
    if state.roll is None:
        return f"{holder} faces the problem, names a season and needs {SUCCESS} or more."
    return (
        f"The roll stands at {state.roll.total}: {result_for(state.roll.total, holder)}. Tell it"
        " together,"
        f" and {holder} has the last word."
    )


def _in_interlude(state: Homestead) -> Iterator[Text]:
    for seat, tries in state.tries.items():
        recovery = state.recoveries.get(seat)
        if recovery and recovery.die == RELAPSE:
            yield f"{who(seat)} picks another season to stress."
        elif recovery:
            yield f"{who(recovery.companion)} tells how they help {who(seat)}."
        elif tries:
            yield f"{who(seat)} may play a scene about {listing(STRESS[each] for each in tries)}."


def _sheet(state: Homestead, seat: int) -> Widget:
    gnome = state.gnomes[seat]
    mercy = (
        "one failure has been forgiven, and no more will be"
        if gnome.has_stumbled
        else "a first failure brings no Stress"
    )
    lost = [f"{season} to {STRESS[season]}" for season in Season if season in gnome.stresses]
    rows: dict[Text, object] = {
        "Look": gnome.look,
        "Occupation": gnome.occupation,
        f"+1 for {FIELDS[gnome.occupation]}": "used this chapter"
        if seat in state.boosted
        else "once this chapter",
        "Own season": f"{gnome.season}, where {mercy}",
        "Seasons lost": listing(lost) if lost else None,
    }
    return sheet(
        who(seat),
        rows,
        seat=seat,
        clocks=(ClockWidget("Stress", len(gnome.stresses), len(Season), seat),),
    )
