"""Auditing an export: its chain, its words, its chance, and every command against the rules."""

from collections.abc import Callable
from typing import Literal

from domain.core import Value
from services.audit.chain import check_chain, check_words
from services.audit.chance import check_chance
from services.audit.flaw import Flaw, Skipped
from services.audit.rules import check_rules
from services.log.export import Export, ExportHead

Verdict = Literal["ok", "failed", "skipped"]


class AuditReport(Value, frozen=True):
    """`version` and `problem` name the first flaw. `note` says why a check was skipped."""

    ok: bool
    chain: Verdict
    words: Verdict
    chance: Verdict
    rules: Verdict
    head: ExportHead
    version: int | None
    problem: str | None
    note: str | None


def audit(export: Export, expect: ExportHead | None = None) -> AuditReport:
    """`expect` is a version and hash noted during play, which the log must still have."""
    flaws: list[Flaw] = []
    notes: list[str] = []

    def run(check: Callable[[Export], None]) -> Verdict:
        try:
            check(export)
        except Flaw as flaw:
            flaws.append(flaw)
            return "failed"
        except Skipped as skipped:
            notes.append(str(skipped))
            return "skipped"
        return "ok"

    chain = run(lambda log: check_chain(log, expect))
    words, chance, rules = run(check_words), run(check_chance), run(check_rules)
    first = min(flaws, key=lambda flaw: flaw.version, default=None)
    version, problem = (first.version, first.problem) if first else (None, None)
    return AuditReport(
        not flaws,
        chain,
        words,
        chance,
        rules,
        export.head,
        version,
        problem,
        " ".join(notes) or None,
    )
