"""A session's story, gathered once by `recap_of` and set as JSON, Markdown or a page."""

from projections.recap.gathering import recap_of
from projections.recap.markdown import as_markdown
from projections.recap.model import Recap, as_json
from projections.recap.page import as_html

__all__ = ["Recap", "as_html", "as_json", "as_markdown", "recap_of"]
