"""What an operator's housekeeping does to a table: end it when idle, and later erase its words."""

from domain.core import Beat, Event, Text, replace
from domain.core.prose import digests_in
from domain.core.refusal import Illegal
from domain.table.history import Abandoned, History
from domain.table.play import TableCommand, TablePlay
from domain.table.state import Table


class WordsExpired(Event[Table], frozen=True):
    """The operator had all the words of an ended game deleted."""

    digests: tuple[str, ...]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Table) -> Table:
        return replace(state, deleted=state.deleted.union(self.digests))

    def tell(self) -> Text:
        return "The server keeps words only for a time, and this game’s are now erased."


class AbandonIdle(TableCommand, frozen=True):
    """Ends a table that nobody has touched for a long time. Its log stays closed."""

    def carry_out(self, play: TablePlay) -> None:
        if play.history.now.status == "ended":
            raise Illegal("ended", "The game is over.")
        play.emit(Abandoned(agreed=False))


class ExpireWords(TableCommand, frozen=True):
    """Deletes everyone's names and words, after the end."""

    def carry_out(self, play: TablePlay) -> None:
        if play.history.now.status != "ended":
            raise Illegal("not_offered", "Words expire only after the end.")
        if not (digests := _standing(play.history)):
            raise Illegal("not_offered", "No words are left.")
        play.emit(WordsExpired(digests))


def _standing(history: History) -> tuple[str, ...]:
    written = (each for entry in history.entries for each in digests_in(entry.command))
    return tuple(each for each in dict.fromkeys(written) if each not in history.now.table.deleted)
