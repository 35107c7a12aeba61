"""A session told in one of two styles, `story` or `log`, as JSON, Markdown, a page or a book."""

from projections.recap.formats import Edition, RecapFormat, RecapStyle, file_name, write
from projections.recap.log.gathering import recap_of
from projections.recap.log.markdown import as_markdown
from projections.recap.model import Recap, as_json
from projections.recap.page import as_html, revoked_page
from projections.recap.story.gathering import story_of
from projections.recap.story.model import Story

__all__ = [
    "Edition",
    "Recap",
    "RecapFormat",
    "RecapStyle",
    "Story",
    "as_html",
    "as_json",
    "as_markdown",
    "file_name",
    "recap_of",
    "revoked_page",
    "story_of",
    "write",
]
