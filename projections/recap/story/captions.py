"""The few words that the story adds of its own, the same in every format."""

from collections.abc import Iterable, Iterator

from domain.core import Text
from projections.recap.story.model import StoryCharacter, StoryPassage

_BREAK = "· · ·"


def billing(character: StoryCharacter) -> Text:
    """The pronouns and the player, less whatever the name or the introduction says already."""
    said = " ".join(f"{each.speaker}{each.lead}" for each in character.introduction)
    said += character.name if character.introduction else ""
    parts = [] if character.player in said else [f"Played by {character.player}"]
    if character.pronouns and character.pronouns not in said:
        parts.append(character.pronouns)
    return " · ".join(parts)


def with_leads(passages: Iterable[StoryPassage]) -> Iterator[tuple[StoryPassage, Text, Text]]:
    """Each passage, with the name and the rest of its lead. One who goes on is not named again,
    so words under no name are set off from those of whoever spoke last.
    """
    speaking = None
    for passage in passages:
        name, rest = passage.speaker or "", passage.lead or ""
        if speaking and passage.form == "prose" and not name and not rest:
            rest = _BREAK
        goes_on = not rest and passage.form == "prose" and name == speaking
        speaking = name if passage.form == "prose" else None
        yield passage, "" if goes_on else name, rest
