"""The few words that the recap adds of its own, the same in Markdown and on the page."""

from collections.abc import Iterator

from domain.core import ClockWidget, DiceWidget, Link, Text, WebWidget, count, listing
from domain.core.widgets import CanvasWidget, CardsWidget
from projections.recap.model import Recap, RecapCharacter

_PROGRESS = {
    "not_started": "The table is still gathering",
    "under_way": "The story so far",
    "finished": "A story",
    "abandoned": "An unfinished story",
}


def subtitle(recap: Recap) -> Text:
    progress = _PROGRESS[recap.progress]
    if recap.title == recap.game.title:
        return progress
    joint = " for" if recap.progress == "not_started" else ", from"
    return f"{progress}{joint} a game of {recap.game.title}"


def byline(recap: Recap) -> Text:
    verb = "With" if recap.progress == "not_started" else "Told by"
    return f"{verb} {listing(each.player for each in recap.cast)}"


def date(recap: Recap) -> str:
    return f"{recap.date.day} {recap.date:%B %Y}"


def proof(recap: Recap) -> str:
    """What ties this text to a log."""
    return f"Told from the log at version {recap.version}, whose hash is {recap.hash}."


def billed(recap: Recap) -> list[RecapCharacter]:
    """The seats of which there is more to say than the byline does."""
    return [each for each in recap.cast if each.introduction or each.name != each.player]


def played_by(character: RecapCharacter) -> Text | None:
    """Nothing, if the name or the introduction has said it already."""
    said = [character.name, *(passage.text for passage in character.introduction)]
    return (
        None if any(character.player in each for each in said) else f"Played by {character.player}"
    )


def with_arcs(recap: Recap) -> list[RecapCharacter]:
    return [each for each in recap.cast if each.arc or each.fate]


def arcs_heading(recap: Recap) -> str:
    return "What became of them" if recap.progress == "finished" else "Their turning points"


def arc_heading(character: RecapCharacter) -> Text:
    return (character.fate or character.name).removesuffix(".")


def chapter(recap: Recap, number: int | None) -> Text | None:
    """Where something happened, in a story that has more than one place to look."""
    return recap.chapters[number - 1].heading if number and len(recap.chapters) > 1 else None


def tension(recap: Recap) -> Text:
    peak, last = max(recap.tension, key=lambda point: point.level), recap.tension[-1]
    now = f"{'stands' if recap.progress == 'under_way' else 'ends'} at {last.level}"
    if peak.level <= 0:
        return f"The tension never rises above 0, and {now}."
    if peak.level == last.level:
        return f"The tension climbs from 0, and {now}, its highest."
    place = chapter(recap, peak.chapter)
    where = f" ({place})" if place else ""
    return f"The tension climbs from 0 to a peak of {peak.level}{where}, and {now}."


def clock(widget: ClockWidget) -> str:
    return str(widget.value) if widget.size is None else f"{widget.value} of {widget.size}"


def dice(widget: DiceWidget) -> str:
    return f"{listing(widget.faces)}, on {len(widget.faces)}d{widget.sides}"


def cards(widget: CardsWidget) -> Iterator[Text]:
    yield from (face.label for face in widget.cards)
    if (unshown := widget.count - len(widget.cards)) > 0:
        yield f"{unshown} more" if widget.cards else count(unshown, "card")


def drawing(widget: CanvasWidget) -> str:
    inks = listing(dict.fromkeys(stroke.ink for stroke in widget.strokes))
    return f"A drawing of {count(len(widget.strokes), 'stroke')}, in {inks}."


def ties(widget: WebWidget) -> Iterator[tuple[Text, Link]]:
    """Each link, after the names of its two ends."""
    labels = {node.id: node.label for node in widget.nodes}
    joint = "—" if widget.mutual else "→"
    for link in widget.links:
        source, target = (labels.get(end, end) for end in (link.source, link.target))
        yield f"{source} {joint} {target}", link


def untied(widget: WebWidget) -> Text | None:
    tied = {end for link in widget.links for end in (link.source, link.target)}
    alone = [node.label for node in widget.nodes if node.id not in tied]
    return f"With no ties: {listing(alone)}." if alone else None
