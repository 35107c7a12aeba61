"""The story's sections as markup that is both HTML and XHTML, for the page and for the book."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape

from domain.core import Text
from projections.recap import captions
from projections.recap.markup import Markup, Section
from projections.recap.story.captions import billing, with_leads
from projections.recap.story.model import Story, StoryEnding, StoryPassage
from projections.recap.typesetting import emphasised


class StoryMarkup(Markup):
    """Passages are set here and not in a template, which is several times slower."""

    style = "story"

    def __init__(self, story: Story, words: Mapping[str, str]) -> None:
        super().__init__(story, words, [*story.players, *(each.name for each in story.cast)])
        self._story = story
        self._speakers: dict[Text, str] = {"": ""}

    def sections(self) -> Iterator[Section]:
        story = self._story
        if story.since is not None and story.is_empty:
            yield Section("news", "chapter", "No news", [f"<p>{captions.NOTHING_NEW}</p>"])
        if story.cast or story.company:
            yield Section("cast", "cast", "The cast", self._cast())
        if story.setting:
            yield Section("setting", "setting", "The setting", self._passages(story.setting))
        for chapter in story.chapters:
            body = self._passages(chapter.passages)
            yield Section(f"chapter-{chapter.number}", "chapter", chapter.heading, body)
        yield from self.keepsakes(story.keepsakes)
        if story.ending:
            yield Section("ending", "chapter", "The ending", self._ending(story.ending))
        if story.epilogues:
            yield Section("epilogues", "chapter", "Epilogues", self._passages(story.epilogues))

    def typed(self, line: str) -> str:
        return emphasised(line, escape, "<em>", "</em>")

    def _cast(self) -> Iterator[str]:
        yield from self._passages(self._story.company)
        for character in self._story.cast:
            billed = self.line(billing(character))
            aside = f'<p class="aside">{billed}</p>' if billed else ""
            introduction = "".join(self._passages(character.introduction))
            yield f"<article><h3>{self.line(character.name)}</h3>{aside}{introduction}</article>\n"

    def _ending(self, ending: StoryEnding) -> Iterator[str]:
        yield from self._passages(ending.passages)
        if ending.text:
            yield f'<p class="result">{self.line(ending.text)}</p>\n'
        yield from (f'<p class="fate">{self.line(fate)}</p>\n' for fate in ending.fates)

    def _passages(self, passages: Iterable[StoryPassage]) -> Iterator[str]:
        for passage, name, rest in with_leads(passages):
            lead = self._speaker(name) + (rest and self.line(rest))
            lead = lead and f'<p class="lead">{lead}</p>'
            turn = " turn" if passage.turning_point else ""
            words = self._paragraphs(passage.words) if passage.words else ""
            yield f'<div class="told {passage.form}{turn}">{lead}{words}</div>\n'

    def _speaker(self, name: Text) -> str:
        if name not in self._speakers:
            self._speakers[name] = f"<b>{self.line(name)}</b>"
        return self._speakers[name]

    def _paragraphs(self, words: Text) -> str:
        voice = "removed" if self.is_removed(words) else "typed"
        return "".join(
            f'<p class="{voice}" dir="auto">{"<br/>".join(map(self.typed, lines))}</p>'
            for lines in self.paragraphs(words)
        )
