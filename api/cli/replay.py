from collections.abc import Iterator
from typing import BinaryIO

import click

from api.cli.exported import harmless, open_export, seat_option, viewer_for, watcher_option
from domain.core import Text, replace
from domain.table.session import Session
from projections.events import tell
from projections.naming import Naming
from projections.text.board import board_lines
from projections.view import view_of
from projections.viewer import Viewer
from projections.words import fill

_UNDER_A_VERSION = "\n       "


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--at", type=click.IntRange(min=1), metavar="VERSION", help="Stop at this event.")
@seat_option
@watcher_option
def replay(file: BinaryIO, at: int | None, seat: int | None, watcher: bool) -> None:
    """Replay an exported session as text, with no server: its events, then the table."""
    session, words = open_export(file)
    if at is not None and at > session.version:
        raise click.BadParameter(f"the last version is {session.version}.", param_hint="--at")
    for line in _lines(session, viewer_for(session, seat, watcher), at or session.version):
        # A player's own line breaks are indented, so that no line of theirs can pass for an event.
        click.echo(harmless(_UNDER_A_VERSION.join(fill(line, words).splitlines())))


def _lines(session: Session, viewer: Viewer, version: int) -> Iterator[Text]:
    yield f"{session.rules.about.title}, to version {version} of {session.version}"
    yield ""
    for entry in session.entries[:version]:
        if not (event := tell(entry, session, viewer)).quiet:
            yield f"{entry.version:>5}  {Naming.at(session, entry.version)(event.text)}"
    view, naming = (
        view_of(session, viewer, session.entries[-1].at, version),
        Naming.at(session, version),
    )
    yield ""
    yield f"On the table at version {version}"
    yield from map(naming, board_lines(replace(view, guide=""), None))
