"""Auditing a log in one pass: its chain, words, chance, rules and receipts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from domain.core import Value
from services.audit.chain import ChainCheck
from services.audit.chance import ChanceCheck
from services.audit.flaw import Check, Flaw, Skipped
from services.audit.receipts import Keys, NotAReceipt, Receipt, SignedHead
from services.audit.rules import RulesCheck
from services.audit.words import WordsCheck
from services.log.export import Export, ExportedEvent, ExportHead

Verdict = Literal["ok", "failed", "skipped"]
Signature = Literal["ok", "failed", "unchecked", "unsigned"]


class PassedReceipt(Value, frozen=True):
    """A receipt that the log passes through. `key` is the id of the key that it names."""

    version: int
    hash: str
    iat: int
    key: str


class AuditReport(Value, frozen=True):
    """`version` and `problem` name the first flaw. `note` says why a check was skipped.

    `signature` is that of the log's head, by the key `signed_by`. `entropy_from` has the seats
    whose revealed entropy counted, and `entropy_missing` those that committed and did not reveal.
    `deletions` has the versions whose words are gone, and `amendments` those that were reworded.
    """

    ok: bool
    chain: Verdict
    words: Verdict
    chance: Verdict
    rules: Verdict
    head: ExportHead
    version: int | None
    problem: str | None
    note: str | None
    signature: Signature = "unsigned"
    signed_by: str | None = None
    receipts: tuple[PassedReceipt, ...] = ()
    entropy_from: tuple[int, ...] = ()
    entropy_missing: tuple[int, ...] = ()
    deletions: tuple[int, ...] = ()
    amendments: tuple[int, ...] = ()


class Evidence(Value, frozen=True):
    """What an auditor has from elsewhere than the log. With no `keys`, no signature is checked."""

    expect: ExportHead | None = None
    receipts: Sequence[Receipt] = ()
    keys: Keys | None = None
    secret: str | None = None
    """The text that the auditor's own seat committed to."""


class Audit:
    """Is given the events in order, and keeps none of their words."""

    def __init__(self, id: str, game: str, seed: str, evidence: Evidence) -> None:
        self._id, self._game, self._evidence = id, game, evidence
        noted: list[ExportHead | SignedHead] = [each.head for each in evidence.receipts]
        noted += [evidence.expect] if evidence.expect else []
        self._chain, self._words = ChainCheck(id, game, noted), WordsCheck()
        self._chance, self._rules = ChanceCheck(seed, evidence.secret), RulesCheck(id, game, seed)
        self._checks: tuple[Check, ...] = (self._chain, self._words, self._chance, self._rules)
        self._flaws: dict[Check, Flaw] = {}
        self._last = 0

    def see(self, events: Iterable[ExportedEvent]) -> None:
        for event in events:
            self._last = version = self._last + 1
            for check in self._checks:
                try:
                    if check not in self._flaws:
                        check.see(version, event)
                except Flaw as flaw:
                    self._flaws[check] = flaw
                except MemoryError:
                    raise
                except Exception:
                    self._flaws[check] = Flaw(version, "the event is malformed")

    def report(self, head: ExportHead, receipt: str | None, keys: Keys | None) -> AuditReport:
        """`head` and `receipt` are the export's own."""
        self._chain.head = head
        notes: list[str] = []
        chain, words, chance, rules = (self._verdict(check, notes) for check in self._checks)
        flaws = [self._flaws[check] for check in self._checks if check in self._flaws]
        try:
            signature, own = self._check_signatures(head, receipt, keys)
        except Flaw as flaw:
            signature, own = "failed", []
            flaws.append(flaw)
        first = min(flaws, key=lambda flaw: flaw.version, default=None)
        passed = [*self._evidence.receipts, *own] if chain == "ok" and signature != "failed" else []
        return AuditReport(
            not flaws,
            chain,
            words,
            chance,
            rules,
            head,
            version=first.version if first else None,
            problem=first.problem if first else None,
            note=" ".join(notes) or None,
            signature=signature,
            signed_by=own[0].key if signature == "ok" else None,
            receipts=tuple(
                PassedReceipt(each.head.version, each.head.hash, each.head.iat, each.key)
                for each in sorted(passed, key=lambda each: each.head.version)
            ),
            entropy_from=self._chance.entropy_from if chance == "ok" else (),
            entropy_missing=self._chance.entropy_missing,
            deletions=tuple(sorted(self._words.deletions)),
            amendments=tuple(sorted(self._words.amendments)),
        )

    def _verdict(self, check: Check, notes: list[str]) -> Verdict:
        try:
            if check not in self._flaws:
                check.finish(self._last)
        except Flaw as flaw:
            self._flaws[check] = flaw
        except Skipped as skipped:
            notes.append(str(skipped))
            return "skipped"
        return "failed" if check in self._flaws else "ok"

    def _check_signatures(
        self, head: ExportHead, text: str | None, keys: Keys | None
    ) -> tuple[Signature, list[Receipt]]:
        """Also gives the export's own receipt, if it has one."""
        # Nothing shows where in the log such a flaw lies, so any other flaw is named before it.
        end = max(self._last, 1)
        for each in self._evidence.receipts:
            if keys is not None and (objection := each.objection(keys)):
                raise Flaw(each.head.version, f"the receipt that you gave {objection}")
        if text is None:
            return "unsigned", []
        try:
            own = Receipt.read(text)
        except NotAReceipt:
            raise Flaw(end, "the export’s receipt cannot be read") from None
        if keys is not None and (objection := own.objection(keys)):
            raise Flaw(end, f"the export’s receipt {objection}")
        if own.head != SignedHead(self._id, self._game, head.version, head.hash, own.head.iat):
            raise Flaw(end, "the log is not the one that the export’s receipt was signed for")
        return "unchecked" if keys is None else "ok", [own]


def audit(export: Export, evidence: Evidence | None = None) -> AuditReport:
    evidence = evidence or Evidence()
    running = Audit(export.id, export.game, export.seed, evidence)
    running.see(export.events)
    return running.report(export.head, export.receipt, evidence.keys)
