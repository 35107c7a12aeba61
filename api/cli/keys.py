import asyncio

import click

from api import wiring
from api.cli.parameters import database_url
from domain.core.sentences import timestamp
from services.access.keys import create_key, revoke_key


@click.group()
def keys() -> None:
    """Make, list and revoke app keys."""


@keys.command()
@click.argument("name")
@database_url
def create(name: str, database_url: str) -> None:
    """Make a key for the app called NAME, and print it once."""
    with wiring.open_store(database_url) as store:
        key, secret = asyncio.run(create_key(store, name))
    click.echo(f"Key {key.id} is made. Keep this, as it cannot be shown again:", err=True)
    click.echo(secret)


@keys.command("list")
@database_url
def list_keys(database_url: str) -> None:
    """List each key's id, date, state and name."""
    with wiring.open_store(database_url) as store:
        every = asyncio.run(store.keys())
    for key in every:
        state = "revoked" if key.revoked_at else "active"
        click.echo(f"{key.id}  {timestamp(key.created_at)[:10]}  {state:7}  {key.name}")
    if not every:
        click.echo("There are no keys. `tabletale keys create NAME` makes one.", err=True)


@keys.command()
@click.argument("id")
@database_url
def revoke(id: str, database_url: str) -> None:
    """End the key with this ID. Its sessions' own tokens go on working."""
    with wiring.open_store(database_url) as store:
        asyncio.run(revoke_key(store, id))
    click.echo(f"Key {id} is revoked.")
