from collections.abc import Iterator

from domain.core import Text, count, everyone, known, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.wonders.state import (
    BREAKING_POINT,
    QUIRKS,
    SONG_LENGTH,
    Musician,
    Phase,
    Rehearsal,
)

VERSE = 4


def board(state: Rehearsal, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if viewer is not None and (mine := state.line_up.get(viewer)):
        yield PromptWidget(f"Your quirk, on {mine.instrument.label}", QUIRKS[mine.instrument])
    if state.band:
        lines = [Item(each.text) for each in state.song]
        lines += [Item(state.draft.text, "current")] if state.draft else []
        yield ClockWidget("Lines locked", len(state.song), SONG_LENGTH)
        yield ListWidget(f"{state.band.name} ({state.band.sound.label})", tuple(lines))
    for seat, each in sorted(state.line_up.items()):
        rows: dict[Text, object] = {
            "Instrument": each.instrument,
            "Truth": each.truth,
            "Mantra": each.mantra,
            "In the band": _tenure(each),
        }
        yield sheet(
            each.name,
            rows,
            seat=seat,
            clocks=(ClockWidget("Tension", each.tension, BREAKING_POINT, seat),),
        )
    if gone := [each for each in state.musicians if each.quit_over]:
        yield ListWidget("Former members", tuple(Item(_credit(each), "done") for each in gone))


def keepsake(state: Rehearsal) -> Iterator[Widget]:
    if state.band is None:
        return
    for number, start in enumerate(range(0, len(state.song), VERSE), 1):
        verse = state.song[start : start + VERSE]
        yield plain_list(f"The hit, verse {number}", (each.text for each in verse))
    yield plain_list(
        f"{state.band.name}: sleeve notes", (_sleeve_note(state, each) for each in state.musicians)
    )


def _tenure(musician: Musician) -> Text:
    start = "founder" if musician.is_original else f"joined after line {musician.joined_after}"
    return f"{start}, quit over line {musician.quit_over}" if musician.quit_over else start


def _credit(musician: Musician) -> Text:
    return f"{musician.name}, {musician.instrument.label} ({_tenure(musician)})"


def _sleeve_note(state: Rehearsal, musician: Musician) -> Text:
    in_their_time = state.song[musician.joined_after : musician.quit_over]
    lines = sum(musician.seat in each.writers for each in in_their_time)
    mantra = f" Mantra: {musician.mantra}." if known(musician.mantra) else ""
    share = f", with a hand in {count(lines, 'line')}" if lines else ""
    return f"{_credit(musician)}{share}.{mantra}"


def _prompt(state: Rehearsal) -> PromptWidget:
    match state.phase:
        case Phase.MUSICIANS:
            text = (
                "You are the best of friends, and one song away from fame. Make your musician, and"
                " tell nobody your Mantra. The more particular it is, the harder the song will be."
            )
        case Phase.BAND:
            text = "Anyone may suggest a name and a sound. Enjoy agreeing while it lasts."
        case Phase.WRITING:
            return PromptWidget(f"Line {len(state.song) + 1} of {SONG_LENGTH}", _writing(state))
        case Phase.AFTERWARDS:
            text = "That was your only hit. Each player tells where their musicians are now."
    return PromptWidget(sentence(state.phase.label), text)


def _writing(state: Rehearsal) -> Text:
    needs = f"It needs {state.majority} of the {state.seats} of you."
    if state.vacancies:
        return f"Nothing gets written until the band has replaced {everyone(state.vacancies)}."
    if state.draft is None:
        return f"Anyone may offer a line. {needs} Whoever is outvoted or unasked gains Tension."
    keyboardist = state.next_keyboardist
    first = "" if keyboardist is None else f" {who(keyboardist)}, on keys, votes first."
    return f"On offer: {state.draft.text}. {needs}{first}"
