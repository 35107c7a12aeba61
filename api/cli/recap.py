import sys
from pathlib import Path
from typing import BinaryIO, get_args

import click

from api.cli.exported import harmless, open_export, seat_option, viewer_for, watcher_option
from projections.recap import Edition, RecapFormat, RecapStyle, file_name, write
from projections.recap.formats import ENDINGS

_BY_ENDING = {f".{ending}": format for format, ending in ENDINGS.items()}


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--style", type=click.Choice(get_args(RecapStyle)), default="story", show_default=True
)
@click.option(
    "--format",
    type=click.Choice(get_args(RecapFormat)),
    help="By default, what the ending of --out says, or else markdown.",
)
@seat_option
@watcher_option
@click.option(
    "--since", type=click.IntRange(min=0), metavar="VERSION", help="Only what came after."
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The file to write. In a folder, it is named after the story.",
)
def recap(
    file: BinaryIO,
    style: RecapStyle,
    format: RecapFormat | None,
    seat: int | None,
    watcher: bool,
    since: int | None,
    out: Path | None,
) -> None:
    """Tell the story of an exported session, with no server."""
    format = format or _BY_ENDING.get(out.suffix.lower() if out else "", "markdown")
    if format == "epub" and out is None and sys.stdout.isatty():
        raise click.UsageError("A book cannot be shown in a terminal. Give --out.")
    session, words = open_export(file)
    edition = Edition(style, format, since)
    pieces = write(session, viewer_for(session, seat, watcher), words, edition)
    if out is None:
        for piece in pieces:
            # The other formats have already replaced what a terminal would obey.
            sys.stdout.buffer.write(
                harmless(piece.decode()).encode() if format == "json" else piece
            )
        return
    path = out / file_name(session, words, edition) if out.is_dir() else out
    if path.exists() and Path(file.name).exists() and path.samefile(file.name):
        raise click.UsageError("--out is the export itself, which would be lost.")
    try:
        with path.open("wb") as saved:
            saved.writelines(pieces)
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None
    click.echo(f"Wrote {click.format_filename(path)}.", err=True)
