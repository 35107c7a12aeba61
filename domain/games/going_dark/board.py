from collections.abc import Iterator

from domain.core import Item, ListWidget, PromptWidget, Text, Widget, everyone, listing, sheet, who
from domain.games.going_dark.lists import GEAR_USES, Attribute, Move, Question
from domain.games.going_dark.moves import signed
from domain.games.going_dark.state import MODIFIERS, Fate, Grade, Operation, Phase


def board(state: Operation, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.scene and state.scene.text:
        yield PromptWidget("The situation", state.scene.text)
    if state.phase is Phase.DEBRIEF:
        asked = (
            Item(each.label, "done" if each in state.findings else "none") for each in Question
        )
        yield ListWidget("The debrief", tuple(asked))
    yield from report(state)
    yield from (_sheet(state, seat) for seat in sorted(state.agents))
    # A living agent reads the same on the moves that they are offered.
    if state.phase is Phase.MISSION and not (state.scene and viewer in state.living):
        yield sheet("Moves: 10 or more succeeds, 7 to 9 has a catch, 6 or less misses", _MOVES)


_MOVES: dict[Text, object] = {
    move.label: f"On 7 or more: {move.hint}" if move in MODIFIERS else move.hint for move in Move
}


def report(state: Operation) -> Iterator[Widget]:
    rows: dict[Text, object] = {}
    if mission := state.mission:
        rows |= {
            "Objective": mission.objective,
            "Location": mission.location,
            "Opposition": mission.opposition,
        }
    if agency := state.agency:
        work = listing(each.label for each in agency.specializations)
        rows |= {"Agency": agency.name, "Setting": agency.setting, "Remit": work}
    if state.killed:
        rows["Killed in action"] = everyone(state.killed)
    rows |= {
        each.label: state.findings[each].wording for each in Question if each in state.findings
    }
    if rows:
        yield sheet("Mission report", rows)


def _prompt(state: Operation) -> PromptWidget:
    if state.phase is Phase.BRIEFING:
        return PromptWidget(
            "The briefing",
            "Each player creates an agent, and anyone designs the agency. Then the game master"
            " sets the mission.",
        )
    if state.phase is Phase.DEBRIEF:
        return PromptWidget(
            "The debrief",
            "Anyone may answer the four questions. Then the game master closes the file.",
        )
    if not state.scene:
        return PromptWidget("The mission", "The game master frames the first scene.")
    text = "Agents say what they do and make moves, in any order."
    if moves := state.moves_this_scene:
        last = moves[-1]
        text = f"{who(last.seat)}’s {last.move.label} was {last.result.label}."
        text += (
            " The game master says what goes wrong."
            if last.result is Grade.MISS
            else " Who moves next?"
        )
    return PromptWidget(state.scene.title, text)


def _sheet(state: Operation, seat: int) -> Widget:
    agent = state.agents[seat]
    pending = [f"{signed(each.amount)} from {who(each.giver)}" for each in state.modifiers_on(seat)]
    rows: dict[Text, object] = {
        "Status": Fate.KILLED if seat in state.killed else None,
        "Attributes": ", ".join(
            f"{each.label} {signed(agent.attributes[each])}" for each in Attribute
        ),
        "Next move": listing(pending) if pending else None,
        "Background": agent.background,
        "Weapon": agent.weapon,
        "Attachment": agent.attachment,
        "Equipment": f"{agent.equipment.label} ({GEAR_USES[agent.equipment]})",
    }
    health = tuple(track.widget(on_sheet=True) for track in state.health(seat))
    return sheet(who(seat), rows, seat=seat, clocks=health)
