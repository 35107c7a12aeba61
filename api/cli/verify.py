import json
import re
import sys
from collections.abc import Sequence
from typing import Any, BinaryIO

import click
import msgspec

from api.cli.verdict import describe
from services.audit import Evidence, audit
from services.audit.receipts import Keys, NotAReceipt, Receipt
from services.log.export import ExportHead
from services.log.export_file import NotAnExport, read_export

_MOST_SMALL_FILE_BYTES = 2**20


def _only(_ctx: click.Context, _param: click.Parameter, values: Sequence[str]) -> str | None:
    """Click would keep the last, and so pass a log on evidence that was never looked at."""
    if len(set(values)) > 1:
        raise click.BadParameter("give one, and run the command again for each other.")
    return values[0] if values else None


def _head(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> ExportHead | None:
    if (value := _only(ctx, param, values)) is None:
        return None
    match = re.fullmatch(r"([0-9]{1,15}):([0-9a-f]{64})", value.strip().lower())
    if not match:
        raise click.BadParameter("give an event's version and its 64-digit hash, as VERSION:HASH.")
    return ExportHead(int(match[1]), match[2])


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--jwks", type=click.File("rb"), help="The server's keys, from /.well-known/jwks.json."
)
@click.option(
    "--receipt",
    "receipts",
    type=click.File("rb"),
    multiple=True,
    help="A reply from URL/receipt, kept during play. May be repeated.",
)
@click.option(
    "--entropy",
    metavar="TEXT",
    multiple=True,
    callback=_only,
    help="The secret that your seat committed to.",
)
@click.option(
    "--expect",
    metavar="VERSION:HASH",
    multiple=True,
    callback=_head,
    help="An event noted during play.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def verify(
    file: BinaryIO,
    jwks: BinaryIO | None,
    receipts: Sequence[BinaryIO],
    entropy: str | None,
    expect: ExportHead | None,
    as_json: bool,
) -> None:
    """Audit an exported session, with no server.

    Exits with 0 if it is sound, and otherwise with 1, naming the first bad version.
    """
    keys = _keys(jwks) if jwks else None
    evidence = Evidence(expect, [_receipt(each) for each in receipts], keys, entropy)
    try:
        report = audit(read_export(file), evidence)
    except NotAnExport as error:
        raise click.ClickException(
            f"That is not a Tabletale export: {ascii(str(error))[1:-1]}."
        ) from None
    except MemoryError:
        raise click.ClickException("There is not enough memory to audit that file.") from None
    click.echo(msgspec.json.encode(report) if as_json else describe(report, evidence))
    sys.exit(0 if report.ok else 1)


def _keys(file: BinaryIO) -> Keys:
    try:
        keys: Any = json.loads(_text_of(file))["keys"]
        return {key["kid"]: str(key["x"]) for key in keys if key.get("crv") == "Ed25519"}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise click.ClickException(
            f"{_name_of(file)} is not a set of keys. Save the server's /.well-known/jwks.json."
        ) from None


def _receipt(file: BinaryIO) -> Receipt:
    """The reply as it came, or only the receipt in it."""
    try:
        text = _text_of(file).strip()
        return Receipt.read(
            str(json.loads(text)["receipt"]) if text[:1] == "{" else text.strip('"')
        )
    except (ValueError, LookupError, RecursionError, NotAReceipt):
        raise click.ClickException(
            f"{_name_of(file)} is not a receipt. Save the reply to GET URL/receipt."
        ) from None


def _text_of(file: BinaryIO) -> str:
    content = file.read(_MOST_SMALL_FILE_BYTES)
    return content.decode(json.detect_encoding(content))


def _name_of(file: BinaryIO) -> str:
    return click.format_filename(file.name)
