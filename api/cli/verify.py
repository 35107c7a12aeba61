import re
import sys
from typing import BinaryIO

import click

from services.audit import AuditReport, audit
from services.log.export import ExportHead, NotAnExport, read_export


def _head(_ctx: click.Context, _param: click.Parameter, value: str | None) -> ExportHead | None:
    if value is None:
        return None
    match = re.fullmatch(r"([0-9]{1,15}):([0-9a-f]{64})", value.strip().lower())
    if not match:
        raise click.BadParameter("give an event's version and its 64-digit hash, as VERSION:HASH.")
    return ExportHead(int(match[1]), match[2])


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--expect", metavar="VERSION:HASH", callback=_head, help="An event noted during play."
)
def verify(file: BinaryIO, expect: ExportHead | None) -> None:
    """Audit an exported session, with no server.

    Exits with 0 if it is sound, and otherwise with 1, naming the first bad version.
    """
    try:
        export = read_export(file.read())
    except NotAnExport as error:
        raise click.ClickException(
            f"That is not a Tabletale export: {ascii(str(error))[1:-1]}."
        ) from None
    report = audit(export, expect)
    click.echo(describe(report))
    sys.exit(0 if report.ok else 1)


def describe(report: AuditReport) -> str:
    checks = (
        f"chain {report.chain}, words {report.words}, chance {report.chance}, rules {report.rules}"
    )
    if not report.ok:
        return f"Audit FAILED at version {report.version}: {report.problem}.\n({checks})"
    lines = [
        f"Audit passed: {checks}.",
        f"Head {report.head.version}:{report.head.hash}",
        report.note,
    ]
    return "\n".join(filter(None, lines))
