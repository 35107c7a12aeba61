"""What `simulate` and `analyze` share: their flags for output, and giving that output."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import click
import msgspec
from rich.console import Console

from api.cli.analytics_tables import tables_of
from domain.core import Game
from domain.core.refusal import Refusal
from projections.analytics.columns import Column, columns_of, grouping_column
from projections.analytics.report import GameAnalytics, Lag, report
from projections.analytics.row_files import Page, RowFormat, check_installed, write_rows
from projections.analytics.tally import Tally
from services.analytics.simulation import Counted

_FORMATS: dict[str, RowFormat] = {f".{each}": each for each in get_args(RowFormat)}


@contextmanager
def blaming(flag: str) -> Iterator[None]:
    """Tells a refusal, or a file that cannot be used, as a fault in that flag."""
    try:
        yield
    except Refusal as refusal:
        raise click.BadParameter(refusal.detail, param_hint=flag) from None
    except OSError as error:
        raise click.BadParameter(f"{error.strerror}.", param_hint=flag) from None


def _rows_file(_ctx: click.Context, _param: click.Parameter, path: Path | None) -> Path | None:
    if path is None:
        return None
    if path.suffix.lower() not in _FORMATS:
        raise click.BadParameter(f"its name must end in one of {', '.join(_FORMATS)}.")
    if not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {click.format_filename(path.parent)}.")
    with blaming("--out"):
        check_installed(_FORMATS[path.suffix.lower()])
    return path


out_option = click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_rows_file,
    help="Write a row for each game to this .csv, .json or .parquet file.",
)
by_option = click.option(
    "--by",
    metavar="COLUMN",
    help="Compare outcomes by seats, players, option.NAME or measure.NAME.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the analytics document as JSON."
)


def column_for(rules: Game[Any], by: str | None) -> Column | None:
    with blaming("--by"):
        return None if by is None else grouping_column(rules, by.strip())


def sum_up(
    rules: Game[Any], games: Iterable[Counted], by: Column | None, out: Path | None
) -> GameAnalytics:
    """Rows go to `out` as they come. A file that is there is replaced only by a whole one."""
    total = Tally()

    def pages() -> Iterator[Page]:
        for counted in games:
            total.update(counted.tally)
            yield Page(counted.rows)

    if out is None:
        for _ in pages():
            pass
    else:
        columns = list(columns_of(rules).values())
        _write_whole(out, write_rows(_FORMATS[out.suffix.lower()], columns, pages()))
    return report(rules, total, Lag(), by)


def show(heading: str, document: GameAnalytics, *, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(document)))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(heading, style="bold", soft_wrap=True)
    console.print(tables_of(document, ascii_only=console.options.ascii_only))


def _write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    partial = path.with_name(f"{path.name}.part")
    with blaming("--out"):
        file = partial.open("wb")
    try:
        with file:
            file.writelines(pieces)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
