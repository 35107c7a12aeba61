import asyncio

import click

from api import wiring
from api.cli.parameters import database_url
from api.settings import from_environment


@click.group("signing-key")
def signing_key() -> None:
    """Show or rotate the key that signs receipts."""


@signing_key.command()
@database_url
def show(database_url: str) -> None:
    """Print the id of the key that signs now."""
    with wiring.open_store(database_url) as store:
        key = asyncio.run(wiring.open_signer(store, from_environment()).current())
    click.echo(key.id)


@signing_key.command()
@database_url
def rotate(database_url: str) -> None:
    """Sign with a new key from now on, on every node. Old receipts still verify."""
    with wiring.open_store(database_url) as store:
        key = asyncio.run(wiring.open_signer(store, from_environment()).rotate())
    click.echo(f"Key {key.id} signs from now on.")
