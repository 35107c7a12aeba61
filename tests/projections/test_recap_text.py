"""People's words stay text wherever a recap sets them."""

import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from domain.core import replace, widgets
from domain.core.prose import digests_in
from projections.recap import as_html, as_json, as_markdown, recap_of
from projections.recap.markup import cut_to
from projections.recap.model import RecapChapter, RecapPassage
from projections.viewer import WATCHER
from services.conformance.table import Table

DIGEST = "f" * 64
WORDS = f"⟦{DIGEST}⟧"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HEBREW = "שלום"

KEEPSAKES = (
    widgets.PromptWidget(WORDS, WORDS),
    widgets.ListWidget(
        WORDS, tuple(widgets.Item(WORDS, mark) for mark in ("none", "current", "done"))
    ),
    widgets.sheet(WORDS, {WORDS: WORDS}, clocks=(widgets.ClockWidget(WORDS, 2, 3),)),
    widgets.WebWidget(
        WORDS,
        tuple(widgets.Node(id, WORDS) for id in "abc"),
        (
            widgets.Link("a", "b", WORDS, "positive"),
            widgets.Link("a", "a", WORDS),
            widgets.Link("b", "elsewhere", WORDS),
        ),
    ),
    widgets.CanvasWidget(WORDS, "map", (widgets.Stroke(((1, 2), (300, 400)), "red"),)),
    widgets.CardsWidget(WORDS, (widgets.Face("x", WORDS),), 3),
    widgets.ClockWidget(WORDS, 4, 6),
    widgets.DiceWidget(WORDS, 6, (2, 5)),
)

HOSTILE_LINES = [
    "<script>alert(1)</script>",
    "</title></text></svg></style><img src=x onerror=alert(1)>",
    "\" onload=\"x' y='",
    "<!-- &amp; &#60; {{ 7 * 7 }} {} {0}",
    "[a](javascript:alert(1)) ![b](c) <https://example.com>",
    "[a]: b",
    "# heading #",
    "- item",
    "+ item",
    "1. item",
    "2) item",
    "1",
    "> quote",
    "---",
    "===",
    "```",
    "~~~ ~~gone~~",
    "**bold** _slant_ `code` \\",
    "a | b",
    "     indented",
    f"⟦@0⟧ {WORDS}",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        # A link's preview holds the title, as the value of one attribute.
        previews = tag == "meta" and "property" in dict(attributes)
        self.elements.append((tag, [(name, "" if previews else v) for name, v in attributes]))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def recap():
    """A recap with people's words in every place that can hold them."""
    played = recap_of(Table("fall", 3).play_out().session, WATCHER)
    passages = tuple(RecapPassage(1, WORDS, kind) for kind in ("opening", "story", "turning_point"))
    chapters = tuple(RecapChapter(each.number, WORDS, passages) for each in played.chapters)
    return replace(played, title=WORDS, chapters=chapters, keepsakes=KEEPSAKES)


def everywhere(recap, text):
    return dict.fromkeys(digests_in(recap), text)


def from_markdown(recap, text):
    return Page(MARKDOWN.render(as_markdown(recap, everywhere(recap, text))))


def from_html(recap, text):
    return Page(as_html(recap, everywhere(recap, text)))


def telling(recap, text):
    """The recap cut down to one passage."""
    chapters = (RecapChapter(1, "Only", (RecapPassage(1, text),)),)
    return replace(
        recap, title="T", setting=(), cast=(), chapters=chapters, tension=(), keepsakes=()
    )


@pytest.mark.parametrize("render", [from_markdown, from_html])
@pytest.mark.parametrize(("form", "harmless"), [("{0}", "x"), ("{0}\n{0}\n\n{0}", "x\nx\n\nx")])
def test_hostile_words_change_no_element_or_attribute(recap, render, form, harmless):
    expected = render(recap, harmless).elements
    for line in HOSTILE_LINES:
        page = render(recap, form.format(line))
        assert page.elements == expected, line
        assert line.strip() in page.text.replace("@\u2060", "@")


@given(st.text("a1 \t\n\r\\`*_[]()<>&|~#!-+=:.@;\"'\u00a0\u2028", min_size=1, max_size=24))
def test_any_passage_reads_back_from_markdown(recap, text):
    page = from_markdown(telling(recap, WORDS), f"{text}z")
    plain = {tag for tag, _ in from_markdown(telling(recap, WORDS), "x\nx").elements}
    assert {tag for tag, _ in page.elements} <= plain
    assert f"Only{''.join(text.split())}zThe" in re.sub(r"[\s\u2060]", "", page.text)


def test_a_table_cannot_be_built_across_lines(recap):
    page = from_markdown(recap, "a | b\n:-- | --\nc | d")
    assert "table" not in dict(page.elements)


def test_bare_addresses_are_broken_for_renderers_that_link_them(recap):
    words = {DIGEST: "https://example.com www.example.com me@example.com"}
    markdown = as_markdown(telling(recap, WORDS), words)
    assert not re.search(r"https:|www\.|example\.com|@example", markdown)


def test_json_keeps_the_words_exactly(recap):
    text = "\n".join([*HOSTILE_LINES, "\x1b[2J\u202e"])
    assert json.loads(as_json(recap, everywhere(recap, text)))["title"] == text


def test_right_to_left_words_are_isolated_and_cannot_break_out(recap):
    words = everywhere(recap, f"\u2069\u202e{HEBREW}")
    fenced = f"\u2068{HEBREW}\u2069"
    page = re.sub(rf"<bdi [^>]*>{HEBREW}</bdi>", "", as_html(recap, words))
    for form in (page, as_markdown(recap, words)):
        assert fenced in form
        assert not re.search(f"{HEBREW}|[\u202e\u2068\u2069]", form.replace(fenced, ""))


@pytest.mark.parametrize("text", ["\x1b[2J\x07\x9b", "\u00a0", "\u202e"])
def test_unprintable_words_leave_a_mark_and_nothing_else(recap, text):
    for render in (from_markdown, from_html):
        page = render(recap, text)
        assert page.elements == render(recap, "x").elements
        assert "\ufffd" in page.text
        assert not re.search("[\x1b\x07\x9b\u202e]", page.text)


def test_a_letter_is_set_as_a_block_with_its_line_breaks(recap):
    letter = telling(recap, f"Ann writes: “{WORDS}”. It is sent.")
    words = {DIGEST: "Dear Bo,\r\n\r\nCome home.\r\n  Ann"}
    block = "> Dear Bo,\n>\n> Come home.  \n> \u00a0\u00a0Ann"
    assert f"Ann writes:\n\n{block}\n\nIt is sent.\n" in as_markdown(letter, words)
    assert "<blockquote>Dear Bo,\n\nCome home.\n  Ann</blockquote>" in as_html(letter, words)


def test_a_long_line_is_a_block_and_a_short_one_takes_one_stop(recap):
    said = telling(recap, f"Ann: ⟦{DIGEST}:2⟧.")
    assert "\nAnn: Go home.\n" in as_markdown(said, {DIGEST: "Go home"})
    assert "\nAnn: Go home!\n" in as_markdown(said, {DIGEST: "Go home!"})
    assert f"\nAnn:\n\n> {'la' * 200}\n\n##" in as_markdown(said, {DIGEST: "la" * 200})


def test_every_kind_of_keepsake_is_shown(recap):
    markdown, page = from_markdown(recap, "x"), from_html(recap, "x")
    for shown in ("2 of 3", "4 of 6", "2 more", "x → elsewhere", "With no ties: x."):
        assert shown in markdown.text
        assert shown in page.text
    assert "2 and 5, on 2d6" in markdown.text
    assert "A drawing of 1 stroke, in red." in markdown.text
    stroke = [("class", "red"), ("stroke-width", "6"), ("points", "1,2 1,2 300,400")]
    assert ("polyline", stroke) in page.elements


def test_the_page_needs_nothing_from_outside(recap):
    page = from_html(recap, "x")
    attributes = [each for _, attributes in page.elements for each in attributes]
    ids = {f"#{value}" for name, value in attributes if name == "id"}
    assert {value for name, value in attributes if name in ("href", "src")} <= ids
    assert not dict(page.elements).keys() & {"script", "link", "img", "iframe"}
    assert not re.search(r"url\(|@import", page.text)


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Scene 12", "Scene 12"),
        ("Scene 1: at sea", "Scene 1…"),
        ("Act 12: at sea", "Act 12…"),
        ("Scene 123", "Scene…"),
        ("Llanfairpwll", "Llanfai…"),
    ],
)
def test_a_figures_label_is_cut_between_words(label, shown):
    assert cut_to(label, 8) == shown
