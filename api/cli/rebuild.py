import asyncio

import click

from api import wiring
from api.cli.parameters import database_url
from api.cli.progress import progress_bar
from domain.core import count
from services.analytics import read_model


@click.command()
@database_url
def rebuild(database_url: str) -> None:
    """Count the analytics again from the log.

    It is safe while the service runs: queries get the old figures until the new ones are whole.
    """
    left_out: dict[str, Exception] = {}
    with wiring.open_store(database_url) as store, progress_bar() as bar:
        task = bar.add_task("Counting the log", total=None)

        def show(bookmark: read_model.Bookmark) -> None:
            bar.update(task, completed=bookmark.position, total=bookmark.end_of_log)

        counters = wiring.open_counters(store)
        position = asyncio.run(read_model.rebuild(counters, show, left_out.__setitem__))
    click.echo(f"Analytics are rebuilt, up to position {position:,} of the log.")
    for session, error in left_out.items():
        click.echo(f"{session}: {error!r}", err=True)
    if left_out:
        raise click.ClickException(f"{count(len(left_out), 'session')} could not be counted.")
