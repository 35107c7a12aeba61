import os
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args

import click
import msgspec
from msgspec.structs import asdict

from api.cli import outcomes
from api.cli.parameters import GameSlug, seats_for
from api.cli.progress import progress_bar
from domain.core import Game, Value, count, listing, replace
from domain.core.refusal import Malformed, Refusal
from domain.table.vocabulary import vocabulary_of
from projections.analytics.columns import OPTION, cell_of, columns_of, option_value
from projections.analytics.report import GameAnalytics
from services.analytics import simulation
from services.analytics.simulation import Counted, Policy, Trial
from services.background.policy import has_aims

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^\[\]{}]*[\]}])")


class Variation(Value, frozen=True):
    name: str
    values: list[Any]


class Experiment(Value, frozen=True):
    """All that it takes to play the same games again. `sessions` is for each setting."""

    game: str
    sessions: int
    seats: int | None
    options: dict[str, Any]
    seed: str
    policy: Policy
    vary: Variation | None
    rules_revision: int
    tabletale: str


class Simulation(GameAnalytics, frozen=True, kw_only=True):
    simulation: Experiment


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
    help="How many games to play, with each setting.",
)
@click.option("--seats", type=int, help="By default the fewest that the game allows.")
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same games.")
@click.option("--options", default="{}", metavar="JSON", help="The game's options, as an object.")
@click.option(
    "--policy",
    type=click.Choice(get_args(Policy)),
    default="random",
    show_default=True,
    help="Whether bots pick any legal move, or try to do well.",
)
@click.option(
    "--vary",
    metavar="NAME=A,B",
    multiple=True,
    help="Play the same seeds with each value of `seats` or of an option, and compare them.",
)
@outcomes.by_option
@outcomes.out_option
@click.option(
    "--exports",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="Write each game's export into this folder.",
)
@click.option("--workers", type=click.IntRange(1, 256), help="Processes, by default one a core.")
@outcomes.json_option
def simulate(
    rules: Game[Any],
    sessions: int,
    seats: int | None,
    seed: str,
    options: str,
    policy: Policy,
    vary: tuple[str, ...],
    by: str | None,
    out: Path | None,
    exports: Path | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Have bots play GAME many times in memory, and print its analytics."""
    if not seed.isprintable():
        raise click.BadParameter("it must be printable text.", param_hint="--seed")
    about = rules.about
    base = Trial(about.slug, seats_for(rules, seats), _options(options), seed, policy)
    with outcomes.blaming("--vary"):
        varied = _variation(rules, vary, base.options, seats)
    trials = _trials(rules, base, varied)
    column = outcomes.column_for(rules, by or (varied.name if varied else None))
    if exports:
        with outcomes.blaming("--exports"):
            exports.mkdir(parents=True, exist_ok=True)
    if policy == "purposeful" and not has_aims(rules):
        click.echo(f"{about.title} gives a seat nothing to aim for, so any move will do.", err=True)
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=sessions * len(trials))

        def games() -> Iterator[Counted]:
            for counted in simulation.simulate(trials, sessions, workers or _cores(), exports):
                bar.advance(task, len(counted.rows))
                yield counted

        document = outcomes.sum_up(rules, games(), column, out)
    sizes = list(dict.fromkeys(trial.seats for trial in trials))
    experiment = Experiment(
        about.slug,
        sessions,
        None if varied and varied.name == "seats" else base.seats,
        base.options,
        seed,
        policy,
        varied,
        about.rules_revision,
        version("tabletale"),
    )
    played = f"{count(document.sessions, 'game')} by {policy} bots"
    tables = listing([*map(str, sizes[:-1]), count(sizes[-1], "seat")])
    heading = f"{about.title}: {played}, {tables}, seed {seed}"
    outcomes.show(heading, Simulation(**asdict(document), simulation=experiment), as_json=as_json)


def _options(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.ValidationError as error:
        problem = f"{error}."
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        problem = """it is not JSON. Write an object, such as '{"time_scale": 2}'."""
    raise click.BadParameter(problem, param_hint="--options")


def _variation(
    rules: Game[Any], given: tuple[str, ...], options: dict[str, Any], seats: int | None
) -> Variation | None:
    if not given:
        return None
    if len(given) > 1:
        raise Malformed("vary one thing at a time.")
    name, _, listed = (part.strip() for part in given[0].partition("="))
    name, texts = name.removeprefix(OPTION), _COMMA_OUTSIDE_BRACKETS.split(listed)
    names = [each.removeprefix(OPTION) for each in columns_of(rules) if each.startswith(OPTION)]
    if name not in ("seats", *names):
        raise Malformed(f"{rules.about.title} can vary {', '.join(['seats', *names])}.")
    if name in options or (name == "seats" and seats is not None):
        raise Malformed(f"{name} is also fixed by another flag. Leave that out.")
    if name == "seats":
        sizes = {str(n): n for n in range(rules.about.min_seats, rules.about.max_seats + 1)}
        values = [sizes.get(text.strip()) for text in texts]
        if None in values:
            raise Malformed(f"seats can be {', '.join(sizes)}. Write, say, seats=3,4.")
    else:
        name = OPTION + name
        values = [option_value(rules, name, text) for text in texts]
    if len(set(map(cell_of, values))) < max(2, len(values)):
        raise Malformed("give two or more different values, with commas between.")
    return Variation(name, values)


def _trials(rules: Game[Any], base: Trial, varied: Variation | None) -> list[Trial]:
    """Starts one game of each, so that whatever the rules object to is said before any work."""
    if varied is None:
        trials = [base]
    elif varied.name == "seats":
        trials = [replace(base, seats=seats) for seats in varied.values]
    else:
        key = varied.name.removeprefix(OPTION)
        trials = [replace(base, options=base.options | {key: each}) for each in varied.values]
    try:
        for trial in trials:
            trial.sandbox(0)
    except msgspec.ValidationError as error:
        names = ", ".join(vocabulary_of(rules).options.__struct_encode_fields__)
        problem = f"{str(error).replace('$.', '')}. The options are: {names}."
        raise click.BadParameter(problem, param_hint="--options") from None
    except Refusal as refusal:
        flag = "--vary" if varied else "--options"
        raise click.BadParameter(refusal.detail, param_hint=flag) from None
    return trials
