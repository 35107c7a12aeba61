from itertools import groupby
from typing import Any

import click

from api.cli.parameters import GameSlug
from api.openapi.conformance import commands_views_and_events_fit_the_openapi_schemas
from domain.core import Game, count
from projections.viewer import Viewer
from services.conformance import suite
from services.conformance.check import Check, Finding, describe
from services.conformance.shown import shown_events, transcript
from services.conformance.trial import Trial

_MOST_SHOWN_OF_A_CHECK = 20


def every_check() -> list[Check]:
    return [*suite.every_check(), commands_views_and_events_fit_the_openapi_schemas]


@click.command()
@click.argument("rules", metavar="GAME", type=GameSlug())
@click.option("--only", default="", metavar="TEXT", help="Run the checks whose names hold this.")
@click.option("--thorough", is_flag=True, help="Play ten times as many games.")
@click.option("--show", type=int, metavar="SEED", help="Print that seed's game, and check nothing.")
def check_game(rules: Game[Any], only: str, thorough: bool, show: int | None) -> None:
    """Run the conformance suite on GAME. Exits with 1 if it finds a fault."""
    try:
        trial = Trial(rules, thorough=thorough)
    except Exception as error:
        raise click.ClickException(f"Its conformance.py failed: {describe(error)}") from None
    if show is not None:
        _show(trial, show)
        return
    checks = [check for check in every_check() if only in check.name]
    if not checks:
        subjects = ", ".join(sorted({check.name.partition(".")[0] for check in every_check()}))
        raise click.BadParameter(f"no check has that name. Try {subjects}.", param_hint="--only")
    findings = suite.run(trial, checks)
    _print(findings)
    faults = sum(each.is_fault for each in findings)
    verdict = f"fails, with {count(faults, 'fault')}" if faults else "passes"
    warnings = count(len(findings) - faults, "warning")
    click.echo(f"{rules.about.title} {verdict}: {count(len(checks), 'check')}, {warnings}.")
    if any(each.is_fault and each.where.startswith("seed") for each in findings):
        click.echo(f"To read a seed's game: tabletale check-game {rules.about.slug} --show SEED")
    raise SystemExit(1 if faults else 0)


def _print(findings: list[Finding]) -> None:
    warnings_first = sorted(findings, key=lambda each: each.is_fault)
    for _, group in groupby(warnings_first, key=lambda each: each.check):
        alike = list(group)
        for finding in alike[:_MOST_SHOWN_OF_A_CHECK]:
            click.echo(finding)
        if more := alike[_MOST_SHOWN_OF_A_CHECK:]:
            click.echo(f"  And {len(more)} more.")


def _show(trial: Trial, seed: int) -> None:
    played = trial.play(seed)
    click.echo(f"{trial.rules.about.title}, {played}")
    if played.moments:
        try:
            events = shown_events(played.session, Viewer(0, open=True), played.sandbox.words)
        except Exception as error:
            raise click.ClickException(describe(error)) from None
        click.echo(transcript(events), nl=False)
    if played.error:
        raise click.ClickException(describe(played.error))
