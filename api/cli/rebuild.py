import asyncio

import click

from api import wiring
from api.cli.parameters import database_url
from api.cli.progress import progress_bar
from domain.core import count
from services.analytics import read_model
from services.analytics.ports import Bookmark
from services.log.heads import rebuild_heads


@click.command()
@database_url
def rebuild(database_url: str) -> None:
    """Work out again from the log the analytics, and each session's standing and due time.

    It is safe while the service runs: queries get the old figures until the new ones are whole.
    """
    left_out: dict[str, Exception] = {}
    with wiring.open_store(database_url) as store, progress_bar() as bar:
        task = bar.add_task("Counting the log", total=None)

        def show(bookmark: Bookmark) -> None:
            bar.update(task, completed=bookmark.position, total=bookmark.end_of_log)

        counters = wiring.open_counters(store)
        inventory, on_fault = wiring.open_inventory(store), left_out.__setitem__
        position = asyncio.run(read_model.rebuild(counters, show, on_fault))
        bar.add_task("Restoring sessions’ standing", total=None)
        heads = asyncio.run(rebuild_heads(store, inventory, on_fault))
    click.echo(f"Analytics are rebuilt, up to position {position:,} of the log.")
    click.echo(f"The standing of {count(heads, 'session')} is restored.")
    for session, error in left_out.items():
        click.echo(f"{session}: {error!r}", err=True)
    if left_out:
        raise click.ClickException(f"{count(len(left_out), 'session')} could not be counted.")
