"""Every passage is the one that was written, or the log says where it went."""

import msgspec

from domain.core.prose import Words, digests_in
from services.audit.flaw import Flaw
from services.log.export import ExportedEvent

_DELETIONS = ("table.WordsStruck", "table.WordsErased", "table.WordsExpired")
_SALT_LENGTH = 32
"""Fixed, or the start of a passage could be moved into its salt unnoticed."""


class WordsCheck:
    def __init__(self) -> None:
        self.amendments: set[int] = set()
        self._missing: list[tuple[int, str]] = []
        self._deleted: set[str] = set()
        self._flaws: list[Flaw] = []

    @property
    def deletions(self) -> set[int]:
        return {version for version, _ in self._missing}

    def see(self, version: int, event: ExportedEvent) -> None:
        if event["topic"] in _DELETIONS:
            self._deleted.update(event["data"]["digests"])
        elif event["topic"] == "table.WordsAmended":
            self.amendments.add(int(event["data"]["version"]))
        brought = set(digests_in(event["command"]))
        passages = msgspec.convert(event["words"], list[Words])
        present = {each.digest for each in passages}
        self._missing += [(version, digest) for digest in brought - present]
        # Kept for the end, when an earlier passage may prove to be missing for no reason.
        if any(
            each != Words.of(each.text, each.salt) or len(each.salt) != _SALT_LENGTH
            for each in passages
        ):
            self._flaws.append(Flaw(version, "a passage does not match its digest"))
        elif present - brought:
            self._flaws.append(Flaw(version, "a passage was added that the command did not bring"))

    def finish(self, last: int) -> None:
        for version, digest in self._missing:
            if digest not in self._deleted:
                problem = "a passage is missing, and no strike or erasure is logged"
                self._flaws.append(Flaw(version, problem))
                break
        if self._flaws:
            raise min(self._flaws, key=lambda flaw: flaw.version)
