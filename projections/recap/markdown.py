"""The recap as CommonMark. Each line is escaped whole, once its words are in."""

import re
from collections.abc import Iterable, Iterator, Mapping

from domain.core import Text, widgets
from projections.recap import captions
from projections.recap.model import Keepsake, Recap, RecapCharacter, RecapPassage
from projections.recap.text_figures import sketch, sparkline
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
_HARD_BREAK = "  \n"


def as_markdown(recap: Recap, words: Mapping[str, str]) -> str:
    return "".join(markdown_pieces(recap, words))


def markdown_pieces(recap: Recap, words: Mapping[str, str]) -> Iterator[str]:
    for number, block in enumerate(_Writer(recap, words).document()):
        yield f"\n{block}\n" if number else f"{block}\n"


def _escape(line: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
    # GitHub looks for e-mail addresses and mentions after it has undone the escapes.
    return escaped.replace("@", f"@{_WORD_JOINER}")


def _quote(quotation: Quotation) -> str:
    def keep_indent(line: str) -> str:
        text = line.lstrip()
        return _NO_BREAK_SPACE * (len(line) - len(text)) + _escape(isolated(text))

    stanzas = re.split(r"\n{2,}", "\n".join(map(keep_indent, quotation.lines)))
    body = "\n\n".join(stanza.replace("\n", _HARD_BREAK) for stanza in stanzas)
    return "\n".join(f"> {line}" if line else ">" for line in body.split("\n"))


def _bullets(items: Iterable[Iterable[str]]) -> str:
    """A list whose items are each some blocks."""
    bodies = ("\n\n".join(blocks) for blocks in items)
    return "\n".join("- " + re.sub(r"\n(?=.)", "\n  ", body) for body in bodies)


class _Writer:
    """Each method yields blocks, which a blank line parts."""

    def __init__(self, recap: Recap, words: Mapping[str, str]) -> None:
        self._recap, self._type = recap, Typesetter(words)

    def document(self) -> Iterator[str]:
        recap = self._recap
        yield f"# {self._line(recap.title)}"
        yield f"*{self._line(recap.game.summary)}*"
        front = (captions.subtitle(recap), captions.byline(recap), captions.date(recap))
        yield _HARD_BREAK.join(map(self._line, front))
        yield from self._section("The setting", self._passages(recap.setting))
        yield from self._section("The cast", self._cast())
        for chapter in recap.chapters:
            yield from self._section(chapter.heading, self._passages(chapter.passages))
        yield from self._section("The ending", self._ending())
        yield from self._section(captions.arcs_heading(recap), self._arcs())
        yield from self._section("The tension", self._tension())
        for keepsake in recap.keepsakes:
            yield from self._section(keepsake.title, self._keepsake(keepsake))
        yield "---"
        yield self._line(recap.game.credit)
        yield captions.proof(recap)

    def _section(self, heading: Text, blocks: Iterable[str]) -> Iterator[str]:
        for number, block in enumerate(blocks):
            if not number:
                yield f"## {self._line(heading)}"
            yield block

    def _cast(self) -> Iterator[str]:
        yield from self._passages(self._recap.company)
        for character in captions.billed(self._recap):
            yield f"### {self._line(character.name)}"
            if played_by := captions.played_by(character):
                yield f"*{self._line(played_by)}*"
            yield from self._passages(character.introduction)

    def _ending(self) -> Iterator[str]:
        if ending := self._recap.ending:
            yield from self._passages(ending.passages)
            yield from self._prose(ending.text or "", "**{}**")

    def _arcs(self) -> Iterator[str]:
        for character in captions.with_arcs(self._recap):
            yield f"### {self._line(captions.arc_heading(character))}"
            if character.arc:
                yield _bullets(map(self._prose, self._turning_points(character)))

    def _turning_points(self, character: RecapCharacter) -> Iterator[Text]:
        for turn in character.arc:
            place = captions.chapter(self._recap, turn.chapter)
            yield f"{place} · {turn.text}" if place else turn.text

    def _tension(self) -> Iterator[str]:
        if points := self._recap.tension:
            yield f"`{sparkline([0, *(point.level for point in points)])}`"
            yield self._line(captions.tension(self._recap))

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
                yield _escape(captions.clock(widget))
            case widgets.DiceWidget():
                yield _escape(captions.dice(widget))

    def _labelled(self, label: Text, value: Text) -> list[str]:
        lead, blocks = self._line(label), list(self._prose(value))
        if not lead:
            return blocks
        lead = f"**{lead}{':' if blocks and not lead.endswith(('?', ':', '…', '.')) else ''}**"
        if blocks and not blocks[0].startswith(">"):
            return [f"{lead} {blocks[0]}", *blocks[1:]]
        return [lead, *blocks]

    def _passages(self, passages: Iterable[RecapPassage]) -> Iterator[str]:
        forms = {"opening": "*{}*", "story": "{}", "turning_point": "◆ **{}**"}
        for passage in passages:
            yield from self._prose(passage.text, forms[passage.kind])

    def _prose(self, text: Text, form: str = "{}") -> Iterator[str]:
        for block in self._type.blocks(text):
            yield _quote(block) if isinstance(block, Quotation) else form.format(self._line(block))

    def _line(self, text: Text) -> str:
        return _escape(self._type.plain(text))
