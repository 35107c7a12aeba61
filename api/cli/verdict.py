"""An audit's report as text: what it proved, and what it did not."""

from collections.abc import Iterator, Sequence

from domain.core import listing
from domain.core.sentences import timestamp
from services.audit import AuditReport, Evidence

_MOST_LISTED = 20


def describe(report: AuditReport, evidence: Evidence | None = None) -> str:
    checks = (
        f"chain {report.chain}, words {report.words}, chance {report.chance}, rules {report.rules}"
    )
    if not report.ok:
        return (
            f"Audit FAILED at version {report.version}: {report.problem}.\n"
            f"({checks}, signature {report.signature})"
        )
    lines = [
        f"Audit passed: {checks}.",
        f"Head {report.head.version}:{report.head.hash}",
        report.note,
        *_signatures(report, evidence),
        *_entropy(report, evidence),
        f"Words were deleted from {_numbered('event', report.deletions)}."
        if report.deletions
        else "No words were deleted.",
        f"Words were amended in {_numbered('event', report.amendments)}."
        if report.amendments
        else None,
    ]
    return "\n".join(filter(None, lines))


def _signatures(report: AuditReport, evidence: Evidence | None) -> Iterator[str]:
    if report.signature == "ok":
        yield f"Signed by the key {report.signed_by}."
    elif report.signature == "unchecked":
        yield "Its signature was NOT checked. Give the server's keys with --jwks."
    else:
        yield "This export is unsigned: nothing in it shows which server made it."
    if evidence is None:
        return
    unchecked = "" if evidence.keys is not None else " (signature not checked)"
    for head in sorted((each.head for each in evidence.receipts), key=lambda each: each.version):
        signed = timestamp(head.iat * 1000)[:19].replace("T", " ")
        yield f"It passes through your receipt for version {head.version}, {signed} UTC{unchecked}."
    if not evidence.receipts and not evidence.expect:
        yield "Nothing ties it to the game that you saw. Give a receipt from play with --receipt."


def _entropy(report: AuditReport, evidence: Evidence | None) -> Iterator[str]:
    if report.entropy_from:
        yours = ", yours included" if evidence and evidence.secret is not None else ""
        yield f"The revealed entropy of {_numbered('seat', report.entropy_from)} counted{yours}."
    else:
        yield "No revealed entropy counted, so the operator and host could have chosen the deal."
    if report.entropy_missing:
        yield (
            f"No reveal came from {_numbered('seat', report.entropy_missing)}."
            " If one was held back or dropped, the operator could choose between deals."
        )


def _numbered(noun: str, numbers: Sequence[int]) -> str:
    more = [f"{len(numbers) - _MOST_LISTED:,} more"] if len(numbers) > _MOST_LISTED else []
    return f"{noun}{'s' * (len(numbers) > 1)} {listing([*map(str, numbers[:_MOST_LISTED]), *more])}"
