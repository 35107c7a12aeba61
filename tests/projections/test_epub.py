"""The book is one that readers and EPUBCheck accept."""

import subprocess
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import pytest

from domain import games
from domain.core import replace
from projections.recap import Edition, story_of, write
from projections.recap.epub import epub_pieces
from projections.recap.source import opened_on
from projections.recap.story.page import StoryMarkup
from projections.viewer import WATCHER
from services.conformance.setups import Setup
from services.conformance.table import Table
from services.conformance.writers import written_at_length
from tests.projections.test_recap_text import DIGEST, HOSTILE_LINES, KEEPSAKES, WORDS


def book_of(sandbox, style="story"):
    return b"".join(write(sandbox.session, WATCHER, sandbox.words, Edition(style, "epub")))


def complaints(epubcheck, folder, book):
    path = folder / "book.epub"
    path.write_bytes(book)
    done = subprocess.run([*epubcheck, "--failonwarnings", path], capture_output=True, text=True)
    return done.returncode and done.stderr


def test_a_book_with_hostile_words_and_every_keepsake_passes_epubcheck(epubcheck, tmp_path):
    table = Table("fall", 3).play_out()
    story = story_of(table.session, WATCHER, table.sandbox.words)
    hostile = "\n".join([*HOSTILE_LINES, "]]> &nbsp; \x0b\x1b\uffff *so* שלום"])
    words = dict.fromkeys([*table.sandbox.words, DIGEST], hostile)
    markup = StoryMarkup(replace(story, title=WORDS, keepsakes=KEEPSAKES), words)
    book = b"".join(epub_pieces(markup, opened_on(table.session)))
    assert not complaints(epubcheck, tmp_path, book)


@pytest.mark.thorough
@pytest.mark.parametrize("style", ["story", "log"])
def test_every_games_book_passes_epubcheck(style, epubcheck, tmp_path):
    for rules in map(games.load, games.slugs()):
        sandbox = written_at_length(rules, Setup(rules.about.min_seats, {}))
        assert not complaints(epubcheck, tmp_path, book_of(sandbox, style)), rules.about.slug


def test_a_book_has_its_cover_contents_drawings_and_credit():
    table = Table("doomed-stars", 2).play_out()
    content = book_of(table.sandbox)
    book, about = ZipFile(BytesIO(content)), table.session.rules.about
    first = book.infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", ZIP_STORED)
    files = {name.removeprefix("book/"): book.read(name).decode() for name in book.namelist()}
    assert "Doomed Stars" in files["cover.svg"]
    assert 'href="chapter-1.xhtml"' in files["contents.xhtml"]
    assert about.authors[0] in files["credit.xhtml"]
    assert any("<polyline" in page for name, page in files.items() if "keepsake" in name)
    assert content == book_of(table.sandbox)


def test_a_long_chapter_is_split_between_files_and_loses_nothing():
    table = Table("fall", 3)
    for number in range(6):
        table.send(0, "narrate", text=f"passage-{number} " + "la " * 15_000)
    book = ZipFile(BytesIO(book_of(table.sandbox)))
    pages = [book.read(name).decode() for name in book.namelist() if "chapter" in name]
    assert [page.count("passage-") for page in pages] == [3, 3]
