"""What both styles need to be set as CommonMark. A line is escaped once its words are in."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain

from domain.core import Text, widgets
from projections.recap import captions
from projections.recap.model import Keepsake, TitlePage
from projections.recap.text_figures import sketch
from projections.recap.typesetting import Quotation, Typesetter, isolated

_MARKUP = re.compile(
    r"""
      [\\`*_\[\]<>&|~#$^{}@]
    | \A[-+=:]                # A list, a rule, a heading's underline or a table's.
    | :(?=\S) | \.(?=\w)      # A bare address, which many renderers turn into a link.
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"\A(\d+)([.)])")
_WORD_JOINER = "\u2060"
_NO_BREAK_SPACE = "\u00a0"
HARD_BREAK = "  \n"


def escape(line: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
    # GitHub looks for e-mail addresses and mentions after it has undone the escapes.
    return escaped.replace("@", f"@{_WORD_JOINER}")


def indented(line: str, written: Callable[[str], str]) -> str:
    """Ordinary spaces would be dropped, or begin a block of code."""
    text = line.lstrip()
    return _NO_BREAK_SPACE * (len(line) - len(text)) + written(text)


def _bullets(items: Iterable[Iterable[str]]) -> str:
    """A list whose items are each some blocks."""
    bodies = ("\n\n".join(blocks) for blocks in items)
    return "\n".join("- " + re.sub(r"\n(?=.)", "\n  ", body) for body in bodies)


class MarkdownWriter:
    """Each method but `document` yields blocks, which a blank line parts."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._type = Typesetter(words)

    def document(self, recap: TitlePage, body: Iterable[str]) -> Iterator[str]:
        yield f"# {self._line(recap.title)}\n"
        front = (captions.subtitle(recap), captions.byline(recap), captions.date(recap))
        opening = (f"*{self._line(recap.game.summary)}*", HARD_BREAK.join(map(self._line, front)))
        closing = ("---", self._line(recap.game.credit), captions.proof(recap))
        yield from (f"\n{block}\n" for block in chain(opening, body, closing))

    def _section(self, heading: Text, blocks: Iterable[str]) -> Iterator[str]:
        for number, block in enumerate(blocks):
            if not number:
                yield f"## {self._line(heading)}"
            yield block

    def _keepsakes(self, keepsakes: Iterable[Keepsake]) -> Iterator[str]:
        for keepsake in keepsakes:
            yield from self._section(keepsake.title, self._keepsake(keepsake))

    def _keepsake(self, widget: Keepsake) -> Iterator[str]:
        match widget:
            case widgets.PromptWidget():
                yield from self._prose(widget.text)
            case widgets.ListWidget():
                forms = {"none": "{}", "current": "**{}**", "done": "✓ {}"}
                yield _bullets(self._prose(item.text, forms[item.mark]) for item in widget.items)
            case widgets.SheetWidget():
                rows = [(row.label, row.value) for row in widget.rows]
                known = (clock for clock in widget.clocks if clock.value is not None)
                rows += [(clock.title, captions.clock(clock)) for clock in known]
                yield _bullets(self._labelled(label, value) for label, value in rows)
            case widgets.WebWidget():
                ties = captions.ties(widget)
                yield _bullets(self._labelled(ends, link.label) for ends, link in ties)
                yield from self._prose(captions.untied(widget) or "")
            case widgets.CanvasWidget():
                if rows_of_dots := sketch(widget.strokes):
                    yield "\n".join(["```", *rows_of_dots, "```"])
                yield f"*{captions.drawing(widget)}*"
            case widgets.CardsWidget():
                yield _bullets(map(self._prose, captions.cards(widget)))
            case widgets.ClockWidget():
                yield escape(captions.clock(widget))
            case widgets.DiceWidget():
                yield escape(captions.dice(widget))

    def _labelled(self, label: Text, value: Text) -> list[str]:
        lead, blocks = self._line(label), list(self._prose(value))
        if not lead:
            return blocks
        lead = f"**{lead}{':' if blocks and not lead.endswith(('?', ':', '…', '.')) else ''}**"
        if blocks and not blocks[0].startswith(">"):
            return [f"{lead} {blocks[0]}", *blocks[1:]]
        return [lead, *blocks]

    def _prose(self, text: Text, form: str = "{}") -> Iterator[str]:
        for block in self._type.blocks(text):
            yield (
                self._quote(block)
                if isinstance(block, Quotation)
                else form.format(self._written(block))
            )

    def _quote(self, quotation: Quotation) -> str:
        lines = (indented(line, self._quoted) for line in quotation.lines)
        stanzas = re.split(r"\n{2,}", "\n".join(lines))
        body = "\n\n".join(stanza.replace("\n", HARD_BREAK) for stanza in stanzas)
        return "\n".join(f"> {line}" if line else ">" for line in body.split("\n"))

    def _quoted(self, line: str) -> str:
        """One line of a player's words, in a block."""
        return escape(isolated(line))

    def _written(self, text: Text) -> str:
        """A sentence that may have a player's words in it."""
        return self._line(text)

    def _line(self, text: Text) -> str:
        return escape(self._type.plain(text))
