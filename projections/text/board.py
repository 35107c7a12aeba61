"""Widgets as lines of text, in full or shortened."""

from collections.abc import Iterable, Iterator

from domain.core import Text, count, replace
from domain.core import widgets as w
from domain.core.sentences import duration, milliseconds
from projections.text.quoting import under
from projections.view import View

_MARKS = {"none": "", "current": " [now]", "done": " [done]"}
_LONG = (w.SheetWidget, w.ListWidget, w.WebWidget)


def board_lines(view: View, most_entries: int | None) -> Iterator[Text]:
    """`most_entries` shortens what is not the viewer's own: sheets, lists, webs and hands."""
    left_out = []
    for widget in view.board:
        if isinstance(widget, w.PromptWidget) and widget.text in view.guide:
            continue
        owner = getattr(widget, "seat", None)
        is_own = owner is not None and owner == view.you.seat
        if most_entries is not None and owner is not None and not is_own:
            widget = _without_notes(widget)
        entries = list(_entries(widget, view.now))
        if most_entries is not None and isinstance(widget, _LONG) and not is_own:
            kept = _shortened(widget, entries, most_entries)
            if entries and not kept:
                left_out.append(widget.title)
            entries = kept
        if entries:
            yield f"- {under(widget.title, ' | '.join(entries))}"
    if left_out:
        yield f"- Not shown: {' | '.join(left_out)}"


def _without_notes(widget: w.Widget) -> w.Widget:
    if not isinstance(widget, w.CardsWidget):
        return widget
    return replace(widget, cards=tuple(replace(face, note=None) for face in widget.cards))


def _shortened(widget: w.Widget, entries: list[Text], most: int) -> list[Text]:
    """A sheet keeps its clocks and first rows. A list keeps what is current, and its latest."""
    every = range(len(entries))
    if isinstance(widget, w.SheetWidget):
        kept = {*every[:most], *every[len(widget.rows) :]} if most else set()
    else:
        items = enumerate(widget.items if isinstance(widget, w.ListWidget) else ())
        kept = {*every[::-1][:most], *(n for n, item in items if item.mark == "current")}
    more = [f"(and {len(entries) - len(kept)} more)"] if 0 < len(kept) < len(entries) else []
    return [entries[n] for n in sorted(kept)] + more


def _entries(widget: w.Widget, now: str | None) -> Iterable[Text]:
    match widget:
        case w.PromptWidget():
            return [widget.text]
        case w.CardsWidget():
            return _cards(widget)
        case w.DiceWidget():
            return [f"{', '.join(map(str, widget.faces))} (d{widget.sides})"]
        case w.ClockWidget():
            return [_clock(widget)]
        case w.SheetWidget():
            rows = [under(row.label, row.value) for row in widget.rows]
            return rows + [f"{each.title}: {_clock(each)}" for each in widget.clocks]
        case w.ListWidget():
            return (item.text + _MARKS[item.mark] for item in widget.items)
        case w.BallotWidget():
            return (f"{voter.name} {_vote(voter)}" for voter in widget.voters)
        case w.TimerWidget():
            left = milliseconds(widget.deadline) - milliseconds(now or widget.deadline)
            return [f"{duration(max(left, 0) // 1000 * 1000)} left"]
        case w.WebWidget():
            return _web(widget)
        case w.CanvasWidget():
            return [f"a drawing of {count(len(widget.strokes), 'stroke')}"]


def _cards(widget: w.CardsWidget) -> list[Text]:
    faces = [
        f"{face.label} ({face.note})" if face.note else face.label
        for face in widget.cards
        if face.card is not None
    ]
    unseen = widget.count - len(faces)
    return faces + [f"{unseen} unseen"] * (unseen > 0) or ["no cards"]


def _clock(widget: w.ClockWidget) -> str:
    if widget.value is None:
        return "secret" if widget.size is None else f"secret, out of {widget.size}"
    return str(widget.value) if widget.size is None else f"{widget.value} of {widget.size}"


def _vote(voter: w.Voter) -> Text:
    return f"voted {voter.choice or 'in secret'}" if voter.voted else "has yet to vote"


def _web(widget: w.WebWidget) -> list[Text]:
    names, tie = {node.id: node.label for node in widget.nodes}, "and" if widget.mutual else "to"
    linked = {end for link in widget.links for end in (link.source, link.target)}
    links = [
        f"{names[link.source]} {tie} {names[link.target]}: {link.label or link.tone}"
        for link in widget.links
    ]
    return [label for id, label in names.items() if id not in linked] + links
