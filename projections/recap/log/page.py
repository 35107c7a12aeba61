"""The log style's sections as markup, for the page and for the book."""

from collections.abc import Iterable, Iterator, Mapping

from projections.recap import captions
from projections.recap.markup import Markup, Section
from projections.recap.model import Recap, RecapEnding, RecapPassage


class LogMarkup(Markup):
    style = "log"

    def __init__(self, recap: Recap, words: Mapping[str, str]) -> None:
        names = [name for each in recap.cast for name in (each.name, *each.earlier_names)]
        super().__init__(recap, words, [*recap.players, *names])
        self._recap = recap

    def sections(self) -> Iterator[Section]:
        recap = self._recap
        if recap.setting:
            yield Section("setting", "setting", "The setting", self._passages(recap.setting))
        if recap.company or captions.billed(recap):
            yield Section("cast", "cast", "The cast", self._cast())
        for chapter in recap.chapters:
            body = self._passages(chapter.passages)
            yield Section(f"chapter-{chapter.number}", "chapter", chapter.heading, body)
        if recap.ending:
            yield Section("ending", "chapter", "The ending", self._ending(recap.ending))
        if arcs := [f"<p>{self.line(each)}</p>\n" for each in captions.arcs(recap)]:
            yield Section("arcs", "arcs", captions.arcs_heading(recap), arcs)
        if recap.tension:
            chart = self.macros("figures.html").tension_chart()
            yield Section("tension", "tension", "The tension", [chart])
        yield from self.keepsakes(recap.keepsakes)

    def _cast(self) -> Iterator[str]:
        yield from self._passages(self._recap.company)
        for character in captions.billed(self._recap):
            played_by = captions.played_by(character)
            aside = f'<p class="aside">{self.line(played_by)}</p>' if played_by else ""
            heading = f"<h3>{self.line(captions.billing(character))}</h3>"
            introduction = "".join(self._passages(character.introduction))
            yield f"<article>{heading}{aside}{introduction}</article>\n"

    def _ending(self, ending: RecapEnding) -> Iterator[str]:
        yield from self._passages(ending.passages)
        if ending.text:
            yield f'<p class="result">{self.line(ending.text)}</p>\n'

    def _passages(self, passages: Iterable[RecapPassage]) -> Iterator[str]:
        for passage in passages:
            mark = f'<p class="aside">{captions.AMENDED}</p>' if passage.amended else ""
            yield f'<div class="passage {passage.kind}">{self.prose(passage.text)}{mark}</div>\n'
