"""The story as CommonMark. Our sentences are in italics, so that the players' stand out."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from domain.core import Text
from projections.recap import captions
from projections.recap.markdown import HARD_BREAK, MarkdownWriter, escape, indented
from projections.recap.story.captions import billing, with_leads
from projections.recap.story.model import Story, StoryPassage
from projections.recap.typesetting import emphasised, isolated


def story_markdown(story: Story, words: Mapping[str, str]) -> Iterator[str]:
    writer = _StoryWriter(words)
    return writer.document(story, writer.body(story))


def _typed(line: str) -> str:
    return emphasised(isolated(line), escape, "*", "*")


class _StoryWriter(MarkdownWriter):
    def __init__(self, words: Mapping[str, str]) -> None:
        super().__init__(words)
        self._speaker = cache(lambda name: name and f"**{self._line(name)}**")

    def body(self, story: Story) -> Iterator[str]:
        if story.since is not None and story.is_empty:
            yield captions.NOTHING_NEW
        yield from self._section("The cast", self._cast(story))
        yield from self._section("The setting", self._passages(story.setting, "{}"))
        for chapter in story.chapters:
            yield from self._section(chapter.heading, self._passages(chapter.passages))
        yield from self._keepsakes(story.keepsakes)
        if ending := story.ending:
            yield "## The ending"
            yield from self._passages(ending.passages)
            yield from [f"**{self._line(ending.text)}**"] if ending.text else ()
            yield from map(self._line, ending.fates)
        yield from self._section("Epilogues", self._passages(story.epilogues))

    def _cast(self, story: Story) -> Iterator[str]:
        yield from self._passages(story.company, "{}")
        for character in story.cast:
            yield f"### {self._line(character.name)}"
            if billed := billing(character):
                yield f"_{self._line(billed)}_"
            yield from self._passages(character.introduction, "{}")

    def _passages(self, passages: Iterable[StoryPassage], ours: str = "_{}_") -> Iterator[str]:
        for passage, name, rest in with_leads(passages):
            lead = self._speaker(name)
            if rest and passage.form == "cue":
                lead += f"\\[ {self._ours(rest)} \\]"
            elif rest:
                lead += " " * rest.startswith(" ") + ours.format(self._ours(rest))
            if passage.turning_point and lead:
                lead = f"◆ {lead}"
            yield from self._under(lead, passage)

    def _under(self, lead: str, passage: StoryPassage) -> list[str]:
        typed = self._type.paragraphs(passage.words) if passage.words else []
        blocks = [HARD_BREAK.join(indented(line, _typed) for line in each) for each in typed]
        if passage.form in ("letter", "verse"):
            blocks = ["> " + "\n>\n> ".join(each.replace("\n", "\n> ") for each in blocks)]
        elif lead and blocks:
            return [f"{lead}{HARD_BREAK}{blocks[0]}", *blocks[1:]]
        return [lead, *blocks] if lead else blocks

    def _ours(self, text: Text) -> str:
        return emphasised(self._type.plain(text), escape, "*", "*")

    def _written(self, text: Text) -> str:
        return self._ours(text)

    def _quoted(self, line: str) -> str:
        return _typed(line)
