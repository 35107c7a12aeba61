"""The log style as CommonMark."""

from collections.abc import Iterable, Iterator, Mapping

from projections.recap import captions
from projections.recap.markdown import MarkdownWriter
from projections.recap.model import Recap, RecapEnding, RecapPassage
from projections.recap.text_figures import sparkline

_FORMS = {"opening": "*{}*", "story": "{}", "turning_point": "◆ **{}**"}


def as_markdown(recap: Recap, words: Mapping[str, str]) -> str:
    return "".join(markdown_pieces(recap, words))


def markdown_pieces(recap: Recap, words: Mapping[str, str]) -> Iterator[str]:
    writer = _LogWriter(words)
    return writer.document(recap, writer.body(recap))


class _LogWriter(MarkdownWriter):
    def body(self, recap: Recap) -> Iterator[str]:
        yield from self._section("The setting", self._passages(recap.setting))
        yield from self._section("The cast", self._cast(recap))
        for chapter in recap.chapters:
            yield from self._section(chapter.heading, self._passages(chapter.passages))
        if recap.ending:
            yield from self._section("The ending", self._ending(recap.ending))
        arcs = map(self._line, captions.arcs(recap))
        yield from self._section(captions.arcs_heading(recap), arcs)
        yield from self._section("The tension", self._tension(recap))
        yield from self._keepsakes(recap.keepsakes)

    def _cast(self, recap: Recap) -> Iterator[str]:
        yield from self._passages(recap.company)
        for character in captions.billed(recap):
            yield f"### {self._line(captions.billing(character))}"
            if played_by := captions.played_by(character):
                yield f"*{self._line(played_by)}*"
            yield from self._passages(character.introduction)

    def _ending(self, ending: RecapEnding) -> Iterator[str]:
        yield from self._passages(ending.passages)
        yield from self._prose(ending.text or "", "**{}**")

    def _tension(self, recap: Recap) -> Iterator[str]:
        if points := recap.tension:
            yield f"`{sparkline([0, *(point.level for point in points)])}`"
            yield self._line(captions.tension(recap))

    def _passages(self, passages: Iterable[RecapPassage]) -> Iterator[str]:
        for passage in passages:
            yield from self._prose(passage.text, _FORMS[passage.kind])
            if passage.amended:
                yield f"*{captions.AMENDED}*"
