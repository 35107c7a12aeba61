import os
from functools import partial
from typing import Any

import click
import msgspec
from rich.console import Console

from api.cli.analytics_tables import tables_of
from api.cli.parameters import GameSlug, seats_for
from api.cli.progress import progress_bar
from domain.core import Game, count
from domain.core.refusal import Refusal
from domain.table.vocabulary import vocabulary_of
from services.analytics import simulation


def _cores() -> int:
    has_affinity = hasattr(os, "sched_getaffinity")
    return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1


@click.command()
@click.argument("rules", metavar="GAME", type=GameSlug())
@click.option(
    "--sessions",
    type=click.IntRange(1, 1_000_000),
    default=200,
    show_default=True,
    help="How many games to play.",
)
@click.option("--seats", type=int, help="By default the fewest that the game allows.")
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same games.")
@click.option("--options", default="{}", metavar="JSON", help="The game's options, as an object.")
@click.option("--workers", type=click.IntRange(1, 256), help="Processes, by default one a core.")
@click.option("--json", "as_json", is_flag=True, help="Print the analytics document as JSON.")
def simulate(
    rules: Game[Any],
    sessions: int,
    seats: int | None,
    seed: str,
    options: str,
    workers: int | None,
    as_json: bool,
) -> None:
    """Have bots play GAME many times in memory, and print its analytics."""
    if not seed.isprintable():
        raise click.BadParameter("it must be printable text.", param_hint="--seed")
    trial = _trial(rules, seats_for(rules, seats), options, seed)
    with progress_bar() as bar:
        advance = partial(bar.advance, bar.add_task("Playing", total=sessions))
        document = simulation.simulate(trial, sessions, workers or _cores(), advance)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(document)))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    setup = f"{count(sessions, 'game')} by bots, {count(trial.seats, 'seat')}, seed {seed}"
    console.print(f"{rules.about.title}: {setup}", style="bold")
    console.print(tables_of(document, ascii_only=console.options.ascii_only))


def _trial(rules: Game[Any], seats: int, options: str, seed: str) -> simulation.Trial:
    """Starts one game, so that whatever the rules object to is said before any work begins."""
    try:
        chosen = msgspec.json.decode(options, type=dict[str, Any])
        trial = simulation.Trial(rules.about.slug, seats, chosen, seed)
        trial.sandbox(0)
    except msgspec.ValidationError as error:
        names = ", ".join(vocabulary_of(rules).options.__struct_encode_fields__)
        problem = f"{str(error).replace('$.', '')}. The options are: {names}."
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        problem = """it is not JSON. Write an object, such as '{"time_scale": 2}'."""
    except Refusal as refusal:
        problem = refusal.detail
    else:
        return trial
    raise click.BadParameter(problem, param_hint="--options")
