from collections.abc import Iterator

from domain.core import Text, player, sentence, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.summer_break.state import DANGER, FORT, SORROW_PENALTY, Phase, Summer, Trait


def board(state: Summer, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.FORT:
        yield plain_list("What Fort Points buy", (sentence(trait.terms) for trait in Trait))
    if state.fort and state.danger:
        yield state.clocks[FORT].widget()
        rows: dict[Text, object] = {
            "Rolls": f"one die + {state.seats}",
            "On a 6": state.danger.special,
        }
        yield sheet(sentence(state.danger.label), rows, clocks=(state.clocks[DANGER].widget(),))
        traits = (
            Item(sentence(trait.in_use))
            if state.has(trait)
            else Item(sentence(f"{trait.label}: knocked out"), "done")
            for trait in state.fort.traits
        )
        yield ListWidget("The Fort", tuple(traits))
        order = (
            Item(who(seat), "current" if seat == state.turn else "none") for seat in state.order
        )
        yield ListWidget("Turn order", tuple(order))
    yield from (_sheet(state, seat) for seat in sorted(state.kids))


def _prompt(state: Summer) -> PromptWidget:
    if state.phase is Phase.KIDS:
        return PromptWidget("The last summer", "Everyone makes a kid. Work out how you all met.")
    if state.phase is Phase.FORT:
        return PromptWidget(
            "Building the Fort",
            f"Anyone may propose a Fort of up to {state.points} points. Everyone must agree to it.",
        )
    kid, danger = who(state.defender), state.foe.label
    if state.contest:
        text = f"{kid} has won, and chooses: 2 damage to {danger}, or 1 HP back for the Fort."
    elif state.danger_acted:
        text = f"{kid} answers {danger} with Think, Feel or Do."
    else:
        alarm = f" {kid} may sound the alarm to go first." if state.has(Trait.ALARM) else ""
        text = f"{player(state.narrator)} tells how {danger} attacks {kid}.{alarm}"
    return PromptWidget(f"Turn {state.turns + 1}", text)


def _sheet(state: Summer, seat: int) -> Widget:
    kid = state.kids[seat]
    rows: dict[Text, object] = {
        **{talent.label: points for talent, points in kid.talents.items()},
        "Sorrow": f"−{SORROW_PENALTY} on every roll" if seat in state.sorrowful else None,
        "Age": kid.age,
        "Looks": kid.looks,
        "Attitude": kid.attitude,
        "Ties": kid.ties,
    }
    return sheet(who(seat), rows, seat=seat)
