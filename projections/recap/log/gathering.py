"""Gathers the log style from what the viewer may see of the events that no rewind has undone."""

from collections.abc import Iterable, Mapping

from domain.core import Text, replace
from domain.table.session import Session
from projections.recap.keepsakes import keepsakes_of, reworded
from projections.recap.log.manuscript import Manuscript
from projections.recap.model import (
    Recap,
    RecapChapter,
    RecapCharacter,
    RecapEnding,
    RecapPassage,
)
from projections.recap.repeats import ToldOnce
from projections.recap.source import Source
from projections.viewer import Viewer


def recap_of(
    session: Session,
    viewer: Viewer,
    words: Mapping[str, str] | None = None,
    since: int | None = None,
) -> Recap:
    """Without `words`, it can neither use pronouns nor tell which passages are long."""
    return _Gathering(Source(session, viewer, {} if words is None else words, since)).recap()


class _Gathering:
    def __init__(self, source: Source) -> None:
        self._source, self._manuscript = source, Manuscript(source)
        self._once = ToldOnce(source.words)

    def recap(self) -> Recap:
        """The parts are made in the order of reading, which `ToldOnce` relies on."""
        source, manuscript = self._source, self._manuscript
        fates = source.fates() if source.has_new_outcome else {}
        seats = range(len(source.session.now.table.seats))
        return Recap(
            **source.title_page(),
            setting=self._passages(manuscript.setting),
            company=self._passages(manuscript.introductions[None]),
            cast=tuple(self._character(seat, fates.get(seat)) for seat in seats),
            chapters=tuple(
                RecapChapter(each.number, self._once(each.heading), self._passages(each.passages))
                for each in manuscript.chapters.titled(source.titles())
                if source.is_new(each.passages[-1].version)
            ),
            ending=self._ending(),
            # Part of a chart would not start from 0.
            tension=() if source.since else tuple(manuscript.tension),
            keepsakes=tuple(reworded(each, self._once) for each in keepsakes_of(source)),
        )

    def _character(self, seat: int, fate: Text | None) -> RecapCharacter:
        source, name = self._source, self._source.name_of(seat)
        return RecapCharacter(
            seat,
            name,
            source.naming.player(seat),
            self._passages(self._manuscript.introductions[seat]),
            tuple(turn for turn in self._manuscript.arcs[seat] if source.is_new(turn.version)),
            fate,
            tuple(each for each in source.characters[seat] if each != name),
        )

    def _ending(self) -> RecapEnding | None:
        source = self._source
        added = (
            RecapPassage(
                version,
                f"An epilogue for {source.name_of(each.seat)}: {each.text}",
                amended=source.is_amended(each.text),
            )
            for version, each in source.epilogues()
        )
        epilogues = self._passages([*self._manuscript.epilogues, *added])
        if (outcome := source.outcome) and source.has_new_outcome:
            return RecapEnding(epilogues, outcome.result, source.naming(outcome.text))
        return RecapEnding(epilogues, None, None) if epilogues else None

    def _passages(self, passages: Iterable[RecapPassage]) -> tuple[RecapPassage, ...]:
        new = (each for each in passages if self._source.is_new(each.version))
        told = ((each, self._once(each.text)) for each in new)
        return tuple(each if text == each.text else replace(each, text=text) for each, text in told)
