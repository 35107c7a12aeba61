"""The few words that the recap adds of its own, the same in Markdown and on the page."""

from collections.abc import Iterator

from domain.core import ClockWidget, DiceWidget, Link, Text, WebWidget, count, listing
from domain.core.widgets import CanvasWidget, CardsWidget
from projections.recap.model import Recap, RecapCharacter, TitlePage

_PROGRESS = {
    "not_started": "The table is still gathering",
    "under_way": "The story so far",
    "finished": "A story",
    "abandoned": "An unfinished story",
}
NOTHING_NEW = "Nothing has been added to the story since then."
AMENDED = "(amended)"


def subtitle(recap: TitlePage) -> Text:
    progress = _PROGRESS[recap.progress] if recap.since is None else "Previously"
    if recap.title == recap.game.title:
        return progress
    joint = " for" if recap.progress == "not_started" else ", from"
    return f"{progress}{joint} a game of {recap.game.title}"


def byline(recap: TitlePage) -> Text:
    verb = "With" if recap.progress == "not_started" else "Told by"
    return f"{verb} {listing(recap.players)}"


def date(recap: TitlePage) -> str:
    return f"{recap.date.day} {recap.date:%B %Y}"


def proof(recap: TitlePage) -> str:
    """What ties this text to a log."""
    return f"Told from the log at version {recap.version}, whose hash is {recap.hash}."


def billed(recap: Recap) -> list[RecapCharacter]:
    """The seats of which there is more to say than the byline does."""
    if recap.since is not None:
        return [each for each in recap.cast if each.introduction]
    return [each for each in recap.cast if each.introduction or each.name != each.player]


def billing(character: RecapCharacter) -> Text:
    return ", then ".join((*character.earlier_names, character.name))


def played_by(character: RecapCharacter) -> Text | None:
    """Nothing, if the name or the introduction has said it already."""
    said = [passage.text for passage in character.introduction]
    said += [character.name] if said else []
    return (
        None if any(character.player in each for each in said) else f"Played by {character.player}"
    )


def arcs(recap: Recap) -> list[Text]:
    """Each fate, and where to find the turning points. The chapters have told them already."""
    lines = []
    for each in recap.cast:
        places = dict.fromkeys(filter(None, (chapter(recap, turn.chapter) for turn in each.arc)))
        if places:
            lead = f"{each.fate} Turning points" if each.fate else each.name
            lines.append(f"{lead}: {'; '.join(places)}.")
        elif each.fate:
            lines.append(each.fate)
    return lines


def arcs_heading(recap: Recap) -> str:
    return "What became of them" if recap.progress == "finished" else "Their turning points"


def chapter(recap: Recap, number: int | None) -> Text | None:
    """Where something happened, in a story that has more than one place to look."""
    if not number or len(recap.chapters) < 2:
        return None
    return recap.chapters[number - recap.chapters[0].number].heading


def tension(recap: Recap) -> Text:
    """The levels are on no scale that a reader knows, so only their shape is told."""
    peak, last = max(recap.tension, key=lambda point: point.level), recap.tension[-1]
    key = "Read from left to right, this rises as trouble mounts and falls as it eases."
    if peak.level <= 0:
        return f"{key} Things never get worse than they began."
    if peak.level == last.level:
        when = "now" if recap.progress == "under_way" else "at the end"
        return f"{key} Things are at their worst {when}."
    place = chapter(recap, peak.chapter)
    return f"{key} Things are at their worst {f'in “{place}”' if place else 'midway'}, then ease."


def preview(recap: TitlePage) -> Text:
    """What a chat shows under the title of a link."""
    return f"{subtitle(recap)}. {byline(recap)}."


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
