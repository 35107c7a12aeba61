"""A recap as one HTML page, with no script and no outside resource. It prints as a booklet."""

from collections.abc import Iterator, Mapping

from projections.recap.log.page import LogMarkup
from projections.recap.markup import Markup, templates
from projections.recap.model import Recap


def as_html(recap: Recap, words: Mapping[str, str]) -> str:
    return "".join(page_pieces(LogMarkup(recap, words)))


def page_pieces(markup: Markup) -> Iterator[str]:
    page = templates().get_template("page.html")
    return page.generate(markup.context, sections=list(markup.sections()))


def revoked_page() -> str:
    """The same for a link that never was, so that it tells nothing."""
    return templates().get_template("revoked.html").render()
