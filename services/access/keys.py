"""App keys, by which one client runs many tables."""

import secrets

from services import system
from services.access.authenticator import until_every_node_knows
from services.access.credentials import APP_KEY_PREFIX, hash_of
from services.errors import SetupError
from services.ports import AppKey, Store


async def create_key(store: Store, name: str) -> tuple[AppKey, str]:
    """The stored key, and its secret, which cannot be had again."""
    if not name.strip() or not name.isprintable() or len(name) > 120:
        raise SetupError("A key’s name is one line of up to 120 characters.")
    secret = APP_KEY_PREFIX + secrets.token_urlsafe(32)
    key = AppKey(secrets.token_hex(6), name, hash_of(secret), system.now())
    await store.add_key(key)
    return key, secret


async def revoke_key(store: Store, id: str) -> None:
    if id not in {key.id for key in await store.keys()}:
        raise SetupError(f"No key has the id {id!r}. `tabletale keys list` shows them.")
    await store.revoke_key(id, system.now())
    await until_every_node_knows()
