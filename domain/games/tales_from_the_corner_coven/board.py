from collections.abc import Iterator

from domain.core import Text, everyone, listing, player, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.tales_from_the_corner_coven.ideas import IDEAS
from domain.games.tales_from_the_corner_coven.state import QUORUM, Coven, Phase, Reroll, Temptation


def board(state: Coven, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.CATS:
        yield sheet(
            "If you need ideas", {part: listing(each, "or") for part, each in IDEAS.items()}
        )
    if enemy := state.enemy:
        yield sheet("The enemy", {"Who": enemy.foe, "How": enemy.method, "Why": enemy.motive})
    if state.circle:
        yield ClockWidget(f"Cats holding firm ({QUORUM} needed)", len(state.firm), state.seats)
    yield from (_sheet(state, seat) for seat in sorted(state.cats))


def roll_of_the_coven(state: Coven) -> Iterator[Widget]:
    lines = [
        f"{state.cats[each.seat].true_name}, of {state.cats[each.seat].bodega}, who"
        f" {'forgot' if each.seat in state.forgetful else 'brought'} {state.cats[each.seat].item}"
        f" and {'held firm' if each.is_resisted else 'had other things to look at'}"
        for each in state.settled
        if each.at_midnight
    ]
    if lines:
        yield plain_list("The roll of the Coven, by their true names", lines)


def _prompt(state: Coven) -> PromptWidget:
    if state.phase is Phase.CATS:
        return PromptWidget(
            "The Cats", "Each player makes a Cat, and the corner shop that it rules."
        )
    if state.phase is Phase.ENEMY:
        return PromptWidget("The enemy", "Anyone may propose an enemy. Everyone must agree to it.")
    if state.turn is None:
        owing = everyone(seat for seat in state.everyone if seat not in state.circle)
        return PromptWidget("Midnight", f"Lay down your item and meow. Still to come: {owing}.")
    if state.phase is Phase.INTRODUCTIONS:
        return PromptWidget("Introductions", f"{who(state.turn)} tells of an ordinary day.")
    if state.target is None:
        return PromptWidget("Last words", f"{who(state.turn)}: {state.closing_question}")
    title = "Opening hours" if state.phase is Phase.CURIOSITY else "Midnight"
    if state.temptation:
        return PromptWidget(title, _asked_of_cat(state, state.temptation))
    return PromptWidget(
        title, f"{player(state.turn)} plays the enemy, and tempts {who(state.target)}."
    )


def _asked_of_cat(state: Coven, temptation: Temptation) -> Text:
    cat = who(temptation.seat)
    if temptation.is_resisted:
        return f"{cat} has resisted, and tells how the shopkeeper was kept in the dark."
    hopeless = " Nothing is under 1, so any reroll is wasted." if temptation.lure == 1 else ""
    if not temptation.rolls:
        return f"{cat} must roll under {temptation.lure} to resist.{hopeless}"
    means = "Arcane Power" if state.reroll_open_to(temptation.seat) is Reroll.POWER else "item"
    return f"{temptation.reading}. {cat} may reroll with their {means}, or give in.{hopeless}"


def _sheet(state: Coven, seat: int) -> Widget:
    cat = state.cats[seat]
    spent = {each: " (used)" if state.has_used(seat, each) else "" for each in Reroll}
    rows: dict[Text, object] = {
        "True name": cat.true_name,
        "Look": cat.look,
        "Arcane Power": cat.power + spent[Reroll.POWER],
        "Ritual item": cat.item
        + (" (forgotten)" if seat in state.forgetful else spent[Reroll.ITEM]),
        "Bodega": cat.bodega,
        "Loves": cat.loves,
    }
    return sheet(who(seat), rows, seat=seat)
