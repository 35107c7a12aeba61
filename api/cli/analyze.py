from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from api.cli import outcomes
from api.cli.parameters import GameSlug
from api.cli.progress import progress_bar
from domain.core import Game, Value, count
from projections.analytics.report import GameAnalytics
from projections.analytics.tally import Tally
from services import catalogue
from services.analytics.exports import NotCounted, count_export
from services.analytics.simulation import Counted


class Skipped(Value, frozen=True):
    file: str
    reason: str


class Analysis(GameAnalytics, frozen=True, kw_only=True):
    skipped: list[Skipped]


class _Findings:
    """What the files read so far hold, by game. A session counts once."""

    def __init__(self) -> None:
        self.games: defaultdict[str, Counted] = defaultdict(lambda: Counted(Tally(), []))
        self.skipped: list[Skipped] = []
        self._files: dict[str, dict[object, str]] = defaultdict(dict)

    def read(self, path: Path) -> None:
        name = _printable(path)
        try:
            with path.open("rb") as file:
                game, counted = count_export(file)
        except (NotCounted, OSError) as error:
            why = f"it cannot be read: {error.strerror}" if isinstance(error, OSError) else error
            self.skipped.append(Skipped(name, str(why)))
            return
        [row] = counted.rows
        if first := self._files[game].get(row["session"]):
            self.skipped.append(Skipped(name, f"it repeats the session in {first}"))
            return
        self._files[game][row["session"]] = name
        self.games[game].tally.update(counted.tally)
        self.games[game].rows.append(row)

    def keep_only(self, game: str) -> None:
        for other, files in self._files.items():
            if other != game:
                why = f"it is a game of {other}, which --game {other} would count"
                self.skipped += [Skipped(name, why) for name in files.values()]


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option("--game", "rules", type=GameSlug(), help="By default the one with most exports.")
@outcomes.by_option
@outcomes.out_option
@outcomes.json_option
def analyze(
    files: Sequence[Path], rules: Game[Any] | None, by: str | None, out: Path | None, as_json: bool
) -> None:
    """Print the analytics of exported games, with no server.

    A folder stands for the .json files in it. Each is audited first. One that is unsound, repeated,
    unfinished or of another game is named and skipped. Exits with 1 if none is left.
    """
    paths, found = list(_files_in(files)), _Findings()
    if out and out.exists() and any(map(out.samefile, paths)):
        raise click.BadParameter("it is one of the files to read.", param_hint="--out")
    with progress_bar() as bar:
        for path in bar.track(paths, description="Auditing"):
            found.read(path)
    if found.games:
        commonest = max(sorted(found.games), key=lambda game: len(found.games[game].rows))
        rules = rules or catalogue.load(commonest)
        found.keep_only(rules.about.slug)
    for each in found.skipped:
        click.echo(f"Skipped {each.file}: {each.reason}.", err=True)
    if rules is None or rules.about.slug not in found.games:
        raise click.ClickException("There is no sound export of an ended game to count.")
    games = [found.games[rules.about.slug]]
    document = outcomes.sum_up(rules, games, outcomes.column_for(rules, by), out)
    read = f"{count(document.sessions, 'game')} from {count(len(paths), 'file')}"
    analysis = Analysis(**asdict(document), skipped=found.skipped)
    outcomes.show(f"{rules.about.title}: {read}", analysis, as_json=as_json)


def _files_in(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            inside = sorted(each for each in path.rglob("*") if each.suffix.lower() == ".json")
            yield from filter(Path.is_file, inside)
        else:
            yield path


def _printable(path: Path) -> str:
    """A file was named by whoever sent it, and its name could hold a terminal's escape codes."""
    return "".join(each if each.isprintable() else "?" for each in click.format_filename(path))
