"""Gathers the story from what the viewer may see of the events that no rewind has undone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from domain.core import Text, replace, widgets
from domain.core.prose import REFERENCE, digests_in
from domain.table.editing import own_words
from domain.table.session import Session
from projections.recap.keepsakes import keepsakes_of, reworded
from projections.recap.model import Keepsake
from projections.recap.repeats import ToldOnce
from projections.recap.source import Source
from projections.recap.story.draft import Draft
from projections.recap.story.model import (
    OwnWords,
    Passages,
    Story,
    StoryChapter,
    StoryCharacter,
    StoryEnding,
    StoryPassage,
)
from projections.viewer import Viewer


def story_of(
    session: Session,
    viewer: Viewer,
    words: Mapping[str, str],
    since: int | None = None,
    *,
    for_editing: bool = False,
) -> Story:
    """Only `for_editing` does a passage say which of its words are the viewer's own."""
    own = _own_words(session, viewer.seat) if for_editing and viewer.seat is not None else {}
    return _Gathering(Source(session, viewer, words, since), own).story()


def _own_words(session: Session, seat: int) -> dict[str, OwnWords]:
    own: dict[str, OwnWords] = {}
    written = session.written.get(session.now.table.seats[seat].person, {})
    sizes = Counter(written.values())
    for digest, cause in written.items():
        # Most commands bring one passage and cause one event, and need no searching.
        if sizes[cause] == 1 and session.ends_a_command(cause):
            own[digest] = OwnWords(cause, 1, f"⟦{digest}⟧")
            continue
        for version in session.versions_of_command(cause):
            parts = [each.digest for each in own_words(session, version, seat)]
            if digest in parts:
                own[digest] = OwnWords(version, parts.index(digest) + 1, f"⟦{digest}⟧")
                break
    return own


class _Gathering:
    def __init__(self, source: Source, own: dict[str, OwnWords]) -> None:
        self._source, self._own, self._draft = source, own, Draft(source)
        self._once = ToldOnce(source.words)

    def story(self) -> Story:
        """The parts are made in the order of reading, which `ToldOnce` relies on."""
        source, draft = self._source, self._draft
        return Story(
            **source.title_page(),
            cast=tuple(self._cast()),
            company=self._passages(draft.introductions[None]),
            setting=self._passages(draft.setting),
            chapters=tuple(
                StoryChapter(number, version, self._once(heading), self._passages(passages))
                for number, version, heading, passages in draft.chapters.titled(source.titles())
                if source.is_new(passages[-1].version)
            ),
            # The ending has the first claim to its own words.
            ending=self._ending(),
            keepsakes=tuple(self._keepsakes()),
            epilogues=self._passages(self._epilogues()),
        )

    def _cast(self) -> Iterator[StoryCharacter]:
        source, introductions = self._source, self._draft.introductions
        for seat in range(len(source.session.now.table.seats)) if source.state else ():
            player, latest = source.naming.player(seat), source.name_of(seat)
            unnamed = introductions[seat, None]
            for name in source.characters[seat] or [player]:
                told = sorted([*unnamed, *introductions[seat, name]], key=lambda each: each.version)
                pronouns = source.pronouns.given.get(seat) if name == latest else None
                introduction, unnamed = self._passages(told), []
                if introduction or (source.since is None and (name != player or pronouns)):
                    yield StoryCharacter(seat, name, player, pronouns, introduction)

    def _keepsakes(self) -> Iterator[Keepsake]:
        """Less any that would only say again, in the same way, what has been told."""
        source = self._source
        names = set(digests_in([source.session.now.table.seats, *source.characters.values()]))
        for keepsake in keepsakes_of(source):
            held = set(digests_in(keepsake)) - names
            if not self._is_told(keepsake, held):
                yield reworded(keepsake, self._once)

    def _is_told(self, keepsake: Keepsake, held: set[str]) -> bool:
        """A figure shows its words in a new light, and so does a sheet of short ones."""
        if not held or not held <= self._once.told:
            return False
        is_sheet = isinstance(keepsake, widgets.SheetWidget)
        return self._once.any_repeat(held) if is_sheet else isinstance(keepsake, widgets.ListWidget)

    def _ending(self) -> StoryEnding | None:
        source, passages = self._source, self._passages(self._draft.ending)
        if source.outcome and source.has_new_outcome:
            text, fates = source.naming(source.outcome.text), tuple(source.fates().values())
            return StoryEnding(passages, source.outcome.result, text, fates)
        return StoryEnding(passages, None, None, ()) if passages else None

    def _epilogues(self) -> Iterator[StoryPassage]:
        for version, epilogue in self._source.epilogues():
            name = self._source.name_of(epilogue.seat)
            yield StoryPassage(version, "prose", name, None, epilogue.text)

    def _passages(self, passages: Iterable[StoryPassage]) -> Passages:
        since = self._source.since or 0
        return tuple([self._finished(each) for each in passages if each.version > since])

    def _finished(self, passage: StoryPassage) -> StoryPassage:
        lead = passage.lead and self._once(passage.lead)
        words = passage.words and self._once(passage.words)
        yours = self._yours(f"{lead}{words}") if self._own else ()
        if yours or lead != passage.lead or words != passage.words:
            return replace(passage, lead=lead, words=words, yours=yours)
        return passage

    def _yours(self, text: Text) -> tuple[OwnWords, ...]:
        """Each is offered where it first appears, or a name would be offered on every line."""
        own = self._own
        return tuple([own.pop(each) for each in REFERENCE.findall(text) if each in own])
