"""A game's entry in the catalogue."""

from typing import Literal

from domain.core.value import Value

Genre = Literal["fantasy", "science_fiction", "comedy", "horror", "modern", "sports", "animals"]
Format = Literal["gmless", "game_master", "rotating"]

THE_BOOK = "The Ultimate Micro-RPG Book"


class About(Value, frozen=True, kw_only=True):
    """What a game is, who wrote it, and how it is played here."""

    slug: str
    title: str
    authors: tuple[str, ...]
    source: str = THE_BOOK
    summary: str
    min_seats: int
    max_seats: int
    min_minutes: int
    max_minutes: int
    complexity: Literal[1, 2, 3, 4]
    genre: Genre
    tone: tuple[str, ...]
    format: Format
    content_notes: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    """What else a person might search for it by."""
    first_game: bool = False
    """Whether it suits people who have never played such a game."""
    game_master: str | None = None
    """What the game calls its game master, who sits in seat 0."""
    rules_revision: int = 1
    """Goes up whenever a command would now cause other events than it once did."""
    how_to_play: tuple[str, ...]
    rulings: tuple[str, ...]
