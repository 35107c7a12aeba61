from collections.abc import Iterator

from domain.core import Text, everyone, sentence, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.agony_of_elves.lists import DUTIES, FIXED_STATS, UNDOINGS, Place, Role, Stat
from domain.games.agony_of_elves.state import STAT_POINTS, Fate, Phase, Quest


def board(state: Quest, viewer: int | None) -> Iterator[Widget]:
    if state.phase is Phase.SETUP:
        yield PromptWidget(
            "The company",
            "Long after their people sailed for the Twilight Isles, a few elves are sent back for"
            " the Heart of the Sun. Each player makes one, and one of them must be the Keeper.",
        )
        yield plain_list("Roles", map(explained, Role))
    else:
        yield PromptWidget(state.place.label, _in_scene(state))
        yield journey(state)
    yield from sheets(state)


def explained(role: Role) -> Text:
    fixed = FIXED_STATS.get(role, {})
    stats = ", ".join(f"{stat} {points}" for stat, points in fixed.items())
    return f"The {role.label} {DUTIES[role]} ({stats or f'any split of {STAT_POINTS} points'})"


def _in_scene(state: Quest) -> Text:
    if state.phase is Phase.INTRODUCTIONS:
        waiting = everyone(seat for seat in state.players if seat not in state.introduced)
        return f"Night, a beached boat, a fire under the cliffs. Still to be introduced: {waiting}."
    if (seat := state.owing_downfall) is not None:
        return f"{who(seat)} is Broken, and doomed {UNDOINGS[state.elves[seat].downfall]}."
    if miss := state.miss:
        if miss.change is None:
            return f"{who(miss.seat)} has missed. The Facilitator rules on it, and names a change."
        choice = (
            "may accept this or mark 1 Grief" if miss.seat in state.unbroken else "must accept this"
        )
        return f"{who(miss.seat)} {choice}: {miss.change.describe(state.elves[miss.seat])}."
    trouble = (
        f"The Trouble is {state.troubles[-1].label}: a name for the Facilitator to flesh out. "
        if state.troubles
        else ""
    )
    return (
        f"{trouble}Play the scene, and test a stat when in doubt. The Facilitator says when to"
        " move on."
    )


def journey(state: Quest) -> ListWidget:
    troubles = dict(enumerate(state.troubles, start=2))
    items = []
    for number, place in enumerate(Place, start=1):
        text = f"{place.label}: {troubles[number].label}" if number in troubles else place.label
        if place is state.place:
            items.append(Item(text, "current"))
        else:
            items.append(Item(text, "done" if number < state.scene_number else "none"))
    return ListWidget("The journey", tuple(items))


def sheets(state: Quest) -> Iterator[Widget]:
    for seat, elf in sorted(state.elves.items()):
        fate = state.fate(seat)
        rows: dict[Text, object] = {
            "Role": elf.role,
            "Condition": None if fate is Fate.UNBROKEN else sentence(fate),
            **{sentence(stat): elf.stats[stat] for stat in Stat},
            "Desire": elf.desire,
            "Downfall": f"{elf.downfall.label}, doomed {UNDOINGS[elf.downfall]}",
            "Item" if elf.has_item else "Lost": elf.item,
            **{f"Fact {n}": fact for n, fact in enumerate(elf.facts, start=1)},
            **{f"Feeling {n}": feeling for n, feeling in enumerate(elf.feelings, start=1)},
        }
        yield sheet(who(seat), rows, seat=seat, clocks=(state.grief(seat).widget(on_sheet=True),))
