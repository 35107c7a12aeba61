import click

from api import wiring
from api.cli.progress import progress_bar
from api.settings import Settings, from_environment


@click.command("copy-store")
@click.argument("stores", nargs=-1, metavar="[SOURCE] TARGET")
@click.option("--from", "source", metavar="SOURCE", help="sqlite:////path, or just the path.")
@click.option("--to", "target", metavar="TARGET", help="postgresql://…, an empty database.")
def copy_store(stores: tuple[str, ...], source: str | None, target: str | None) -> None:
    """Copy a SQLite store to Postgres.

    Tokens, codes and keys go on working. Stop the server first: what it writes after the copy
    begins is left behind. SOURCE is by default the SQLite store that `serve` uses.
    """
    given = [each for each in (source, *stores, target) if each is not None]
    if len(given) not in (1, 2) or not (stores or target):
        raise click.UsageError("Give one TARGET, and at most one SOURCE.")
    target = given[-1]
    source = given[0] if len(given) == 2 else _served_store()
    with progress_bar() as bar:
        task = bar.add_task("Reading the source", total=None)

        def show(doing: str, done: int, rows: int) -> None:
            bar.update(task, description=doing, completed=done, total=rows)

        copied = wiring.copy_store(source, target, show)
    for table, rows in copied.items():
        click.echo(f"{rows:>12,}  {table}")
    click.echo("Copied and checked. Set TABLETALE_DATABASE_URL to the target, and serve.")


def _served_store() -> str:
    """The variable may already name the target, and then the default store is meant."""
    url = from_environment().database_url
    return url if url.startswith("sqlite:") else Settings().database_url
