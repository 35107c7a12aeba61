"""Either style in any format, and the name of the file that holds it."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Literal

from domain.core import Value
from domain.table.session import Session
from projections.recap.epub import epub_pieces
from projections.recap.log.gathering import recap_of
from projections.recap.log.markdown import markdown_pieces
from projections.recap.log.page import LogMarkup
from projections.recap.model import json_pieces
from projections.recap.page import page_pieces
from projections.recap.source import opened_on, title_of
from projections.recap.story.gathering import story_of
from projections.recap.story.markdown import story_markdown
from projections.recap.story.model import Story
from projections.recap.story.page import StoryMarkup
from projections.viewer import Viewer
from projections.words import fill

RecapStyle = Literal["story", "log"]
RecapFormat = Literal["json", "markdown", "html", "epub"]

ENDINGS: dict[RecapFormat, str] = {"json": "json", "markdown": "md", "html": "html", "epub": "epub"}
_LONGEST_TITLE_IN_A_NAME = 40


class Edition(Value, frozen=True):
    """Which recap is wanted."""

    style: RecapStyle
    format: RecapFormat
    since: int | None = None


def write(
    session: Session, viewer: Viewer, words: Mapping[str, str], edition: Edition
) -> Iterator[bytes]:
    """Gathers at once and sets lazily, so the session can be let go before the first piece."""
    format, since = edition.format, edition.since
    recap = (
        story_of(session, viewer, words, since, for_editing=format == "json")
        if edition.style == "story"
        else recap_of(session, viewer, words, since)
    )
    if format == "json":
        return map(str.encode, json_pieces(recap, words))
    if format == "markdown":
        if isinstance(recap, Story):
            return map(str.encode, story_markdown(recap, words))
        return map(str.encode, markdown_pieces(recap, words))
    markup = StoryMarkup(recap, words) if isinstance(recap, Story) else LogMarkup(recap, words)
    if format == "html":
        return map(str.encode, page_pieces(markup))
    return epub_pieces(markup, datetime.fromtimestamp(session.entries[-1].at // 1000, UTC))


def file_name(session: Session, words: Mapping[str, str], edition: Edition) -> str:
    """Such as `low-tide-fall-2026-03-01-5f2c9a1e.epub`. It has only letters, digits and hyphens."""
    title = "-".join(re.findall(r"[^\W_]+", fill(title_of(session), words).lower()))
    parts = [
        title[:_LONGEST_TITLE_IN_A_NAME].rstrip("-") if session.now.table.title else "",
        session.rules.about.slug,
        f"{opened_on(session):%Y-%m-%d}",
        session.id[-8:],
        "log" if edition.style == "log" else "",
        "" if edition.since is None else f"since-{edition.since}",
    ]
    return f"{'-'.join(dict.fromkeys(filter(None, parts)))}.{ENDINGS[edition.format]}"
