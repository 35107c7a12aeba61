import asyncio
from collections import Counter

import click

from api import wiring
from api.cli.parameters import database_url
from domain.core import count
from services import system
from services.background.pruning import Pruner

_DAY = 24 * 60 * 60 * 1000
_DAYS = click.IntRange(min=0)


@click.command()
@click.option("--idle-days", type=_DAYS, metavar="N", help="Abandon tables untouched for N days.")
@click.option(
    "--erase-after-days",
    type=_DAYS,
    metavar="M",
    help="Erase all names and words of games that ended M days ago. It cannot be undone.",
)
@click.option("--dry-run", is_flag=True, help="Say what would be done, and change no session.")
@database_url
def prune(
    idle_days: int | None, erase_after_days: int | None, dry_run: bool, database_url: str
) -> None:
    """Abandon idle tables, and erase the words of old games.

    Logs stay whole, and still verify. It is safe while the service runs. Nothing expires unless
    this is run.
    """
    if idle_days is None and erase_after_days is None:
        raise click.UsageError("Give --idle-days, --erase-after-days or both.")
    wiring.check_exists(database_url)
    with wiring.open_store(database_url) as store:
        pruner = Pruner(store, wiring.open_inventory(store), is_dry_run=dry_run)
        done = asyncio.run(_run(pruner, _days_ago(idle_days), _days_ago(erase_after_days)))
    tables, games = count(done["abandon"], "idle table"), count(done["erase"], "ended game")
    click.echo(
        f"Would abandon {tables}, and erase the words of {games}."
        if dry_run
        else f"Abandoned {tables}, and erased the words of {games}."
    )
    if done["fault"]:
        raise click.ClickException(f"{count(done['fault'], 'session')} could not be pruned.")


def _days_ago(days: int | None) -> int | None:
    return None if days is None else system.now() - days * _DAY


async def _run(pruner: Pruner, idle_since: int | None, ended_before: int | None) -> Counter[str]:
    done: Counter[str] = Counter()
    async for each in pruner.prune(idle_since, ended_before):
        done["fault" if each.fault else each.action] += 1
        if each.fault:
            click.echo(f"{each.session}: {each.fault}", err=True)
        else:
            click.echo(f"{each.action:<8}{each.session}")
    return done
