"""The text view. It is made from the masked view and told events, so it tells no more than they."""

from collections.abc import Iterable, Iterator, Mapping

from domain.core import Text, listing, who
from domain.core.prose import REFERENCE
from domain.table.session import Session
from projections.events import ToldEvent, tell
from projections.naming import Naming
from projections.teaching import guide_of
from projections.text.actions import Detail, action_sections
from projections.text.board import board_lines
from projections.text.guide import guide_text
from projections.text.quoting import LEGEND, with_words
from projections.view import SeatView, View
from projections.viewer import Viewer

BUDGET = 4_000
"""The characters that a view is shortened to fit, where that costs the seat nothing it needs."""
YOUR_MOVE = "It is your move"
SHORTENED = "(Shortened. The full view has the rest.)"

_SHORTER_AND_SHORTER = (
    (Detail.ALL, None),
    (Detail.EXAMPLE, None),
    (Detail.EXAMPLE, 6),
    (Detail.EXAMPLE, 4),
    (Detail.NAME, 4),
    (Detail.NAME, 2),
    (Detail.NAME, 1),
    (Detail.NAME, 0),
)
"""What is said of each extra action, and the most entries of a widget that is not one's own."""
_EVENTS_SHARE = 900
"""Events count for no more of the budget than this, so a long speech does not clear the board."""
_FEW_EVENTS = 5
_MOST_EVENTS = 60
_LOOK_BACK = 600
_LONGEST_IN_AN_EVENT = 4_000
_LONGEST_ELSEWHERE = 500
_WHOLE = 50_000


def view_text(
    session: Session,
    view: View,
    viewer: Viewer,
    words: Mapping[str, str],
    after: int | None = None,
    *,
    full: bool = False,
    explain_table: bool = False,
) -> str:
    """With `after`, it tells all events since that version, if they are more than the last few.

    `full` shortens nothing. The table's own actions are many, so few are named unless asked for.
    """
    naming = Naming.at(session, view.version)

    def section(heading: str, lines: Iterable[Text], longest: int = _LONGEST_ELSEWHERE) -> str:
        body = with_words(naming("\n".join(lines)), words, _WHOLE if full else longest)
        return body and f"{heading}\n{body}\n\n"

    guide = [guide_text(guide_of(session.rules))] if full or view.status == "lobby" else []
    opening = (
        section(f"# {session.rules.about.title}", _situation(view))
        + section("## The game", guide)
        + section("## Safety, which binds you too", _safety(view), _WHOLE)
    )
    events = section("## Lately", _events(session, view, viewer, after), _LONGEST_IN_AN_EVENT)
    room = BUDGET - len(opening) - min(len(events), _EVENTS_SHARE) - len(SHORTENED)
    of_the_table = Detail.ALL if explain_table else Detail.NAME
    forms = []
    for of_extras, most_entries in _SHORTER_AND_SHORTER:
        board = section("## On the table", board_lines(view, most_entries))
        actions = "".join(
            section(*each) for each in action_sections(view.actions, of_extras, of_the_table)
        )
        forms.append(board + events + actions)
        if full or len(board) + len(actions) < room:
            chosen = forms[-1]
            break
    else:
        # The moves alone overrun the budget, so clearing the board would gain nothing.
        chosen = forms[_SHORTER_AND_SHORTER.index((Detail.NAME, 2))]
    return (opening + chosen + SHORTENED * (chosen != forms[0])).rstrip() + "\n"


def _situation(view: View) -> Iterator[Text]:
    title = f" The table is called {view.title}." if view.title else ""
    phase = f", phase: {view.phase.replace('_', ' ')}" if view.status == "playing" else ""
    yield f"Version {view.version}, {view.status}{phase}.{title}"
    yield LEGEND
    yield "Seats: " + "; ".join(_seat(seat, view) for seat in view.seats)
    if view.your_move:
        yield f"{YOUR_MOVE}{f', due by {view.deadline}' if view.deadline else ''}."
    elif others := [who(seat) for seat in view.waiting_on if seat != view.you.seat]:
        may_move = view.you.seat in view.waiting_on
        yield f"Waiting for {listing(others)}{', though you may move too' * may_move}."
    yield f"Guide: {view.guide}"


def _seat(seat: SeatView, view: View) -> Text:
    notes = {
        "you": seat.seat == view.you.seat,
        "host": seat.host,
        "bot": seat.bot,
        "AI agent": seat.agent,
        "away": seat.away,
        "vacant": seat.vacant,
    }
    noted = ", ".join(note for note, holds in notes.items() if holds)
    character = f" as {seat.character}" if seat.character not in (None, seat.name) else ""
    return f"{seat.seat} {seat.name}{character}{noted and f' ({noted})'}"


def _safety(view: View) -> Iterator[Text]:
    if safety := view.safety:
        if safety.lines:
            yield f"Lines, never to be in the story: {', '.join(safety.lines)}"
        if safety.veils:
            yield f"Veils, to be kept off stage: {', '.join(safety.veils)}"
        if safety.rating:
            yield f"Rating: {safety.rating.label}"
        if safety.light:
            yield f"The light is {safety.light.label}"


def _events(session: Session, view: View, viewer: Viewer, after: int | None) -> Iterator[Text]:
    since = view.version if after is None else after
    shown: list[ToldEvent] = []
    for entry in reversed(session.entries[max(view.version - _LOOK_BACK, 0) : view.version]):
        if len(shown) >= (_MOST_EVENTS if entry.version > since else _FEW_EVENTS):
            if entry.version > since:
                yield "(Earlier events are in the recap.)"
            break
        if not (event := tell(entry, session, viewer)).quiet:
            shown.append(event)
    for event in reversed(shown):
        yield f"{event.version}. {Naming.at(session, event.version)(_with_its_author(event))}"


def _with_its_author(event: ToldEvent) -> Text:
    """Some sentences are a player's words alone, which a screen sets beside their name."""
    is_unsigned = event.has_words and REFERENCE.fullmatch(event.text.removesuffix("."))
    return (
        f"{event.text} (by {who(event.by)})" if is_unsigned and event.by is not None else event.text
    )
