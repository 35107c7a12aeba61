"""The table edits its book: amendments, chapter titles, epilogues and pronouns.

None of it reaches a game's rules, and a rewind leaves it alone.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, NamedTuple

from domain.core import Beat, Event, Name, Offer, Passage, Text, ask, player, put, replace, who
from domain.core.holes import Between, optional
from domain.core.prose import (
    REFERENCE,
    Limits,
    digests_in,
    objection_to,
    question_of,
    rewrite_prose,
)
from domain.core.refusal import Malformed
from domain.core.secret import Audience, mask, may_read, secret
from domain.mechanics.ballot import BallotClosed, BallotOpened, VoteCast
from domain.table.history import Entry, History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Amendment, Table
from domain.table.versions import AnyVersion

MOST_EPILOGUES = 10
_MOST_PARTS = 1_000
_RECENT = 200
"""How far back an offer looks for its example."""


class Part(NamedTuple):
    """One of the answers that a command held."""

    digest: str
    limits: Limits
    question: str | None


class WordsAmended(Event[Table], frozen=True):
    """An author gave a new wording to the words `digest`, of the event at `version`.

    It is `marked` wherever it is shown, if the rules counted it or others voted on it.
    """

    seat: int
    version: int
    digest: str
    text: Annotated[Passage, secret("seat")]
    marked: bool
    is_private: bool

    beat = Beat.BOOKKEEPING

    @property
    def seen_by(self) -> Audience:
        return self.seat if self.is_private else super().seen_by

    def apply(self, state: Table) -> Table:
        earlier = state.amended.get(self.digest, Amendment())
        wordings = (*earlier.wordings, *REFERENCE.findall(self.text))
        amendment = Amendment(wordings, earlier.marked or self.marked)
        return replace(state, amended=put(state.amended, self.digest, amendment))

    def tell(self) -> Text:
        return f"{player(self.seat)} amends event {self.version}."


class ChapterTitled(Event[Table], frozen=True):
    """A seat gave a title to the chapter that holds the event at `version`."""

    seat: int
    version: int
    title: Name

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"{player(self.seat)} titles a chapter: {self.title}."


class EpilogueAdded(Event[Table], frozen=True):
    """A seat added some last words to the story."""

    seat: int
    text: Passage

    beat = Beat.ENDING

    def apply(self, state: Table) -> Table:
        return replace(state, epilogues=(*state.epilogues, self.seat))

    def tell(self) -> Text:
        return f"An epilogue for {who(self.seat)}: {self.text}"


class PronounsSet(Event[Table], frozen=True):
    """A seat gave its character's pronouns."""

    seat: int
    pronouns: Name

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, pronouns=put(state.pronouns, self.seat, self.pronouns))

    def tell(self) -> Text:
        return f"{player(self.seat)} gives their character’s pronouns: {self.pronouns}."


class Amend(TableCommand, frozen=True):
    """Reword something that you wrote, or enter it again if it was struck. Results stand."""

    version: Annotated[int, ask("Which passage?")]
    text: Annotated[Passage, ask("How should it read?")]
    part: Annotated[int, ask("If it holds several answers of yours, which one?")] | None = None

    button = "Amend my words"
    refusal = "You have written nothing that could be amended."

    def carry_out(self, play: TablePlay) -> None:
        digest, limits, _ = self.target(play.history, play.seat)
        entry = play.history.entries[self.version - 1]
        is_public = may_read(entry.event.seen_by, None) and digest in digests_in(
            mask(entry.event, None)
        )
        # A secret may yet decide something, and its keeper alone would know of the change.
        counted = limits.counted or (not is_public and play.history.now.status != "ended")
        marked = counted or limits.is_few_words or _was_voted_on(play.history, entry, digest)
        play.emit(WordsAmended(play.seat, self.version, digest, self.text, marked, not is_public))

    def target(self, history: History, seat: int) -> Part:
        """`part` counts from 1. By default it is the first answer that was struck, or else the
        first of those that may be longest.
        """
        parts, table = own_words(history, self.version, seat), history.now.table
        if self.part is None:
            return max(parts, key=lambda part: (table.is_gone(part.digest), part.limits.length))
        if self.part > len(parts):
            raise Malformed(f"That passage holds only {len(parts)} of your answers.", "part")
        return parts[self.part - 1]

    def check_fits(self, history: History, seat: int) -> None:
        """Called before the text is sealed: a name must stay a name, and one word one word."""
        if 0 < self.version <= history.version and own_words(history, self.version, seat):
            limits = self.target(history, seat).limits
            if objection := objection_to(self.text, limits):
                raise Malformed(f"The new wording {objection}.", "text")


class TitleChapter(TableCommand, frozen=True):
    """Give a chapter of the story a title, in place of any that it has."""

    version: Annotated[int, ask("Which chapter? Pick any moment in it.")]
    title: Annotated[Name, ask("What is it called?")]

    button = "Title a chapter"
    refusal = "Chapters are titled once the game has begun."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(ChapterTitled(play.seat, self.version, self.title))


class AddEpilogue(TableCommand, frozen=True):
    """Add last words for the end of the story, such as what became of your character."""

    text: Annotated[Passage, ask("What comes after?")]

    button = "Add an epilogue"
    refusal = f"A seat adds up to {MOST_EPILOGUES} epilogues, once the game has begun."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(EpilogueAdded(play.seat, self.text))


class SetPronouns(TableCommand, frozen=True):
    """Say how the story should speak of your character."""

    pronouns: Annotated[Name, ask("Their pronouns, such as she/her, he/him or they/them")]

    button = "Set my character’s pronouns"
    refusal = "Pronouns are given once the game has begun."

    def carry_out(self, play: TablePlay) -> None:
        play.emit(PronounsSet(play.seat, self.pronouns))


def own_words(history: History, version: int, seat: int) -> list[Part]:
    """The prose in an event that this seat's player wrote in the command that caused it."""
    entry = history.entries[version - 1]
    cause = history.entries[entry.cause - 1]
    if not entry.is_worded or cause.command is None or isinstance(cause.command, Amend):
        return []
    mine, shown = (
        history.written.get(history.now.table.seats[seat].person, {}),
        digests_in(entry.event),
    )
    parts: list[Part] = []

    def collect(text: Any, limits: Limits, holder: Any, field: str) -> Any:
        for digest in REFERENCE.findall(text) if isinstance(text, str) else ():
            if digest in mine and digest in shown:
                struct: Any = type(holder)
                parts.append(Part(digest, limits, question_of(struct, field)))
        return text

    rewrite_prose(cause.command, collect)
    return parts


def _was_voted_on(history: History, written: Entry, digest: str) -> bool:
    """Whether a vote quoted the words or came with them, or a contest followed in their chapter."""
    about_them: set[int] = set()
    for entry in history.entries[written.cause - 1 :]:
        event = entry.event
        if entry.step.of_table:
            continue
        if isinstance(event, BallotOpened):
            is_contest = event.terms.needs != len(event.terms.voters)
            if is_contest or entry.cause == written.cause or digest in digests_in(event):
                about_them.add(event.ballot)
        elif isinstance(event, VoteCast) and event.ballot < entry.cause == written.cause:
            return True  # They came with a vote on an open question, and may have changed it.
        elif isinstance(event, VoteCast) and event.ballot in about_them:
            if event.seat != written.by:
                return True
        elif isinstance(event, BallotClosed):
            about_them.discard(event.ballot)
        elif event.beat is Beat.CHAPTER and entry.cause != written.cause and not about_them:
            break
    return False


def amend(history: History, seat: int) -> Iterator[Offer]:
    table = history.now.table
    written = history.written.get(table.seats[seat].person, {})

    def is_mine(version: int) -> bool:
        return bool(own_words(history, version, seat))

    likely = (
        version
        for cause in islice(reversed(written.values()), _RECENT)
        for version in history.versions_of_command(cause)
    )
    mine = AnyVersion(history, is_mine, likely, "Those are not your words.")
    yield Offer(Amend, version=mine, part=optional(Between(1, _MOST_PARTS), usually=0))


def offers(history: History, seat: int) -> Iterator[Offer]:
    if history.started:
        why = "That moment is not in this story."
        yield Offer(TitleChapter, version=AnyVersion(history, bool, [history.started], why))
        yield Offer(SetPronouns)
        if history.now.table.epilogues.count(seat) < MOST_EPILOGUES:
            yield Offer(AddEpilogue)
