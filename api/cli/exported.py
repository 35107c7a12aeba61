"""What `recap` and `replay` share: an export opened for one point of view, and safe output."""

import re
from collections.abc import Mapping
from typing import BinaryIO

import click

from domain.table.session import Session
from projections.viewer import WATCHER, Viewer
from services import catalogue
from services.audit import audit
from services.audit.replaying import session_of
from services.log.export_file import NotAnExport, read_export

_TERMINAL_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

seat_option = click.option(
    "--seat",
    type=click.IntRange(min=0),
    help="As this seat knew it, counting from 0. By default every secret is shown.",
)
watcher_option = click.option("--watcher", is_flag=True, help="As a watcher knew it: no secrets.")


def open_export(file: BinaryIO) -> tuple[Session, Mapping[str, str]]:
    """Refuses one that fails its audit, since what is printed vouches for the log's hash."""
    try:
        export = read_export(file)
        report = audit(export)
    except NotAnExport as error:
        problem = f"That is not a Tabletale export: {ascii(str(error))[1:-1]}."
        raise click.ClickException(problem) from None
    except MemoryError:
        raise click.ClickException("There is not enough memory to read that file.") from None
    if not report.ok:
        flaw = f"at version {report.version}, {report.problem}"
        raise click.ClickException(f"That export fails its audit: {flaw}.")
    if export.game not in catalogue.slugs():
        raise click.ClickException(f"The game {export.game[:64]!a} is not installed.")
    return session_of(export)


def viewer_for(session: Session, seat: int | None, watcher: bool) -> Viewer:
    seats = len(session.now.table.seats)
    if seat is None:
        return WATCHER if watcher else Viewer(open=True)
    if watcher:
        raise click.UsageError("Give either --seat or --watcher.")
    if seat >= seats:
        raise click.BadParameter(f"this game had seats 0 to {seats - 1}.", param_hint="--seat")
    return Viewer(seat)


def harmless(text: str) -> str:
    """Spells out what a terminal would obey. Inside a JSON string, that keeps its meaning."""
    return _TERMINAL_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
