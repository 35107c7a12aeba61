from collections.abc import Iterable, Iterator

from domain.core import Text, listing, sentence, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.to_the_bitter_end.battles import battle_title
from domain.games.to_the_bitter_end.lists import Core
from domain.games.to_the_bitter_end.state import (
    BATTLEFIELD,
    FEWEST_ACTIONS,
    SETTING,
    THROW,
    TONE,
    Feud,
    Note,
    Phase,
)
from domain.mechanics import ballot

_PROMPTS = {
    Phase.SETTING: (
        "Either of you proposes who the rivals are and how dark this may get. The other agrees,"
        " or says no."
    ),
    Phase.RIVALS: (
        "Each player makes a rival, with two abilities and four Cores that it would hurt to lose."
    ),
    Phase.STRIKES: (
        "Each rival picks one of the other’s Cores to go after. A die says what is done to it."
    ),
    Phase.ARRIVALS: (
        "Each rival names the abilities that did the deed, and says what brings them to the field."
    ),
    Phase.PARTING: (
        "Each rival records the mark that this fight leaves, and the ability that grows from it."
    ),
    Phase.CHECK_IN: (
        "Step out of character. Say what is working and what is not, revise anything, and rest if"
        " you need to. The game goes on when both are ready."
    ),
    Phase.BATTLEFIELD: (
        "One Core each is left. Agree where this ends, and what that place has been to you both."
    ),
}


def board(state: Feud, viewer: int | None) -> Iterator[Widget]:
    title = battle_title(len(state.battles)) if state.battles else sentence(state.phase.label)
    yield PromptWidget(title, _prompt(state))
    if state.ballots and not ballot.find(state, THROW):
        yield _notes("Proposed", state.proposed.values())
    if agreed := [state.notes[key] for key in (SETTING, TONE, BATTLEFIELD) if key in state.notes]:
        yield _notes("Agreed", agreed)
    for seat in sorted(state.names):
        rows: dict[Text, object] = {
            "Look": state.written(seat, "look"),
            "Abilities": listing(state.ability_names(seat).values()),
        }
        yield sheet(who(seat), rows, seat=seat)
        yield from ledger(state, seat)


def ledger(state: Feud, seat: int) -> Iterator[Widget]:
    """What the feud has cost one rival, and what it has left on them."""
    yield ListWidget(f"{who(seat)}’s Cores", tuple(_core(state, seat, core) for core in Core), seat)
    if marks := [
        state.written(seat, "mark", number)
        for number, battle in enumerate(state.battles, 1)
        if seat in battle.parted
    ]:
        yield plain_list(f"{who(seat)}’s marks", marks, seat)


def _core(state: Feud, seat: int, core: Core) -> Item:
    text = f"{sentence(core.label)} ({core.hint}): {state.written(seat, core)}"
    if core in state.intact(seat):
        return Item(text)
    return Item(f"{text} ({state.losses[seat].get(core, 'taken at the last')})", "done")


def _notes(title: Text, notes: Iterable[Note]) -> Widget:
    return sheet(title, {note.label: note.text for note in notes})


def _prompt(state: Feud) -> Text:
    if state.phase in _PROMPTS:
        return _PROMPTS[state.phase]
    if state.winner is not None:
        return (
            f"{who(state.winner)} tells how it was won, decides the loser’s fate, and counts the"
            " cost."
        )
    if state.turn is None:
        return "A tie. Both throw again."
    acts = f"{who(state.turn)} takes an action."
    if state.battle.actions < FEWEST_ACTIONS:
        return acts
    if state.phase is Phase.ACTIONS:
        return f"{acts} Or either rival may end the fight by parting ways."
    return f"{acts} When the fight is at its height, each throws rock, paper or scissors."
