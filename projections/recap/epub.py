"""A recap as an EPUB 3 book: a cover, a title page, contents, a file a section, and the credit."""

import textwrap
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple
from unicodedata import east_asian_width
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from projections.recap import captions
from projections.recap.markup import Markup, Section, templates

_MOST_CHARACTERS_A_FILE = 100_000
"""Some readers lay out a whole file before they show its first page."""
_CHUNK_BYTES = 2**20


class _File(NamedTuple):
    id: str
    has_svg: bool


def epub_pieces(markup: Markup, modified: datetime) -> Iterator[bytes]:
    """The same recap always gives the same bytes."""
    with SpooledTemporaryFile(_CHUNK_BYTES) as spool:
        with ZipFile(spool, "w") as book:
            book.writestr(ZipInfo("mimetype"), "application/epub+zip", ZIP_STORED)
            for name, content in _files(markup, modified):
                book.writestr(ZipInfo(name), content, ZIP_DEFLATED)
        spool.seek(0)
        yield from iter(partial(spool.read, _CHUNK_BYTES), b"")


def _files(markup: Markup, modified: datetime) -> Iterator[tuple[str, str]]:
    def render(template: str, **more: Any) -> str:
        return templates().get_template(f"epub/{template}").render(markup.context, **more)

    sections, files = list(markup.sections()), []
    yield "META-INF/container.xml", render("container.xml")
    yield "book/style.css", render("style.css")
    yield "book/cover.svg", render("cover.svg", **_cover_lines(markup))
    for page in ("cover", "title", "contents", "credit"):
        yield f"book/{page}.xhtml", render(f"{page}.xhtml", sections=sections)
    for section in sections:
        for id, body in _split(section):
            files.append(_File(id, "<svg" in body))
            page = render("section.xhtml", section=section, body=body, is_first=id == section.id)
            yield f"book/{id}.xhtml", page
    yield "book/package.opf", render("package.opf", files=files, modified=modified)


def _split(section: Section) -> Iterator[tuple[str, str]]:
    elements: list[str] = []
    id, size = section.id, 0
    for number, element in enumerate(section.body):
        if size > _MOST_CHARACTERS_A_FILE:
            yield id, "".join(elements)
            id, elements, size = f"{section.id}-from-{number}", [], 0
        elements.append(element)
        size += len(element)
    yield id, "".join(elements)


def _cover_lines(markup: Markup) -> dict[str, Iterable[str]]:
    """SVG does not wrap text. A character from a wide script takes two places."""

    def wrapped(text: str, width: int, most: int) -> list[str]:
        plain = markup.plain(text)
        is_wide = any(east_asian_width(character) == "W" for character in plain)
        return textwrap.wrap(
            plain, width // 2 if is_wide else width, max_lines=most, placeholder="…"
        )

    recap = markup.recap
    return {
        "title": wrapped(recap.title, 16, 5),
        "subtitle": wrapped(captions.subtitle(recap), 36, 3),
        "byline": wrapped(captions.byline(recap), 36, 3),
    }
