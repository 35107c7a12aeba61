from collections.abc import Iterator

from domain.core import Text, listing, replace, saying, sentence, who
from domain.core.widgets import Link, Node, PromptWidget, WebWidget, Widget, plain_list, sheet
from domain.games.a_machine_larger_than_you.gears import as_safety
from domain.games.a_machine_larger_than_you.lists import (
    SKILLS,
    USES,
    Action,
    Gear,
    Position,
    Proficiency,
)
from domain.games.a_machine_larger_than_you.state import Machine, Phase, Verdict, gear_of, hope_of


def board(state: Machine, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.scene and state.scene.text:
        yield PromptWidget("The situation", state.scene.text)
    yield state.tyranny.widget()
    if state.wants:
        yield plain_list(
            "Waiting for a scene", (_want(state, seat) for seat in sorted(state.wants))
        )
    yield from (_sheet(state, seat) for seat in sorted(state.officers))
    if state.phase is Phase.ENLISTING:
        yield sheet(
            "Positions",
            {
                sentence(each.label): listing(action.label for action in SKILLS[each])
                for each in Position
            },
        )
    yield sheet("Actions", {each.label: USES[each] for each in Action})
    if state.evidence:
        yield plain_list("The evidence", state.evidence)


def dossier(state: Machine) -> Iterator[Widget]:
    nodes, links = [], []
    for seat, officer in sorted(state.officers.items()):
        nodes.append(Node(str(seat), who(seat)))
        for index, bond in enumerate(officer.bonds):
            node, fate = f"{seat}:{index}", officer.lost.get(index)
            nodes.append(Node(node, f"{bond.name} ({fate})" if fate else bond.name))
            links.append(
                Link(str(seat), node, bond.relationship, "negative" if fate else "positive")
            )
    if nodes:
        yield WebWidget("Whom they had to lose", tuple(nodes), tuple(links))
        gauges = (state.tyranny, *(state.clocks[hope_of(seat)] for seat in sorted(state.officers)))
        yield sheet("Where the dice stand", {}, clocks=tuple(each.widget() for each in gauges))


def _prompt(state: Machine) -> PromptWidget:
    if it := state.challenge:
        title = f"{who(it.seat)}’s Challenge: {it.action.label} ({it.proficiency.label})"
        last = f" The last round was {it.rounds[-1].label}." if it.rounds else ""
        stakes = f" At stake: {it.stakes}." if it.stakes else ""
        return PromptWidget(
            title, f"Both sides throw. So far: {it.score}; a second loss fails.{last}{stakes}"
        )
    return PromptWidget(
        state.scene.title if state.scene else sentence(state.phase.label), _asked(state)
    )


def _asked(state: Machine) -> Text:
    if state.phase is Phase.ENLISTING:
        return "Each player creates an officer, and the three people whom that officer loves."
    if state.phase is Phase.WORKDAY:
        if state.scene:
            return "Go about your duties, until the game master discloses something that is wrong."
        return "The game master frames a routine day on the base."
    if state.phase is Phase.CLOSING:
        return (
            "Every officer is broken. Say what that means for yours; the game master tells the"
            " close."
        )
    if not state.scene:
        return (
            "Officers say what they want, or whom they would visit. The game master frames a scene"
            " for one."
        )
    asked = "Play it out. The game master sets a Challenge where the outcome is in doubt, or cuts."
    if state.gears_owed:
        asked = (
            "The institution has been defied, so the game master must also move a Gear or Tyranny."
        )
    if not state.challenged_this_scene:
        return asked
    last = state.challenges[-1]
    assert last.verdict
    flourish = (
        " It is a Flourish: a triumph, a new opening, or an enemy in doubt."
        if last.flourishes
        else ""
    )
    cost = " The game master tells the setback." if last.verdict is Verdict.SUCCESS_AT_COST else ""
    return f"{who(last.seat)} {last.verdict.label}.{cost}{flourish} {asked}"


def _want(state: Machine, seat: int) -> Text:
    want = state.wants[seat]
    visit = (
        "" if want.visit is None else f", visiting {state.officers[seat].bonds[want.visit].name}"
    )
    return saying(f"{who(seat)}{visit}", want.text)


def _gears_of(state: Machine, seat: int) -> dict[int, Text]:
    return {
        bond: listing(
            f"{gear.label} at {state.clocks[gear_of(seat, bond, gear)].value}" for gear in Gear
        )
        for bond in state.officers[seat].bonds_left
    }


def _sheet(state: Machine, seat: int) -> Widget:
    officer = state.officers[seat]
    rows: dict[Text, object] = {
        "Status": "broken" if officer.broken else None,
        "Position": officer.position,
        **{each.label: officer.actions(each) for each in Proficiency},
        "Free time": "enough to visit a Bond once"
        if officer.has_free_time
        else "no visits until after a Challenge",
    }
    for index, bond in enumerate(officer.bonds):
        now = officer.lost.get(index) or f"enjoys {bond.enjoys}"
        rows[f"Bond {index + 1}"] = f"{bond.name} ({bond.relationship}): {now}"
    names = [
        hope_of(seat),
        *(gear_of(seat, bond, gear) for bond in officer.bonds_left for gear in Gear),
    ]
    dice = (state.clocks[name].widget(on_sheet=True) for name in names)
    return sheet(
        who(seat),
        rows,
        seat=seat,
        clocks=tuple(replace(die, title=as_safety(die.title)) for die in dice),
    )
