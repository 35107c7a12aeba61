"""A session's story, gathered once by `recap_of` and set as JSON, Markdown or a page."""

from projections.recap.gathering import recap_of
from projections.recap.markdown import as_markdown, markdown_pieces
from projections.recap.model import Recap, as_json, json_pieces
from projections.recap.page import as_html, html_pieces

__all__ = [
    "Recap",
    "as_html",
    "as_json",
    "as_markdown",
    "html_pieces",
    "json_pieces",
    "markdown_pieces",
    "recap_of",
]
