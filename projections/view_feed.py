"""One viewer's view as it changes: whole at first, and then as patches."""

from collections import ChainMap
from typing import Any

import msgspec

from domain.table.session import Session
from projections.naming import Naming
from projections.patches import patch_between
from projections.shown_words import ShownWords
from projections.view import View, with_state_as_data
from projections.words import as_data, fill_json, unnumbered

_WHATEVER_IT_SAID = "\0"


class ViewFeed:
    """A patch is made from two masked views and nothing else, so it tells no more than they do."""

    def __init__(self) -> None:
        self.version = 0
        self._sent: tuple[View, Naming, dict[str, str]] | None = None

    def advance(self, session: Session, view: View, words: ShownWords) -> tuple[str, bytes]:
        """The name and the JSON of what brings a client up to this view."""
        naming = Naming.at(session, view.version)
        before, self._sent, self.version = self._sent, (view, naming, words.changes), view.version
        if before is None:
            return "view", _written(with_state_as_data(view), naming, words)
        old, old_naming, old_changes = before
        if old_changes is words.changes and naming.is_as(old_naming):
            patch = patch_between(old, view)
            for change in patch:
                if change.op != "remove" and f"{change.path}/".startswith("/state/"):
                    change.value = as_data(change.value)
            return "patch", _written(patch, naming, words)
        # The same reference may now read otherwise, so the two are compared as they were read.
        then = _written(
            with_state_as_data(old), old_naming, _WordsThen(words, old_changes, old_naming)
        )
        views = map(msgspec.json.decode, (then, _written(with_state_as_data(view), naming, words)))
        return "patch", msgspec.json.encode(patch_between(*views))


class _WordsThen(ChainMap[str, str]):
    def __init__(self, words: ShownWords, changes: dict[str, str], naming: Naming) -> None:
        super().__init__(changes)
        self._words, self._was_deleted = words, naming.table.deleted

    def get(self, digest: str, default: Any = None) -> Any:
        if digest in self:
            return self[digest]
        if digest in self._was_deleted or digest.endswith(unnumbered("")):
            return default
        return self._words.as_written(digest) or _WHATEVER_IT_SAID


def _written(value: Any, naming: Naming, words: Any) -> bytes:
    return fill_json(naming(msgspec.json.encode(value).decode()), words)
