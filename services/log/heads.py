"""Working out every session's head and standing again from the log."""

from collections.abc import Callable

from services.errors import Unavailable
from services.log.cache import SessionCache
from services.log.inventory import Inventory
from services.log.standing import head_of, present_standing
from services.ports import Commit, Store


async def rebuild_heads(
    store: Store, inventory: Inventory, on_fault: Callable[[str, Exception], None]
) -> int:
    """Gives the number of sessions. The store keeps a row that a running node has since written."""
    cache, restored = SessionCache(store, most_bytes=0), 0
    async for stored in inventory.sessions():
        try:
            live = await cache.get(stored.session)
            session = live.session
            head = head_of(session, session.now, session.turns, live.app, session.entries[-1].at)
            standing = present_standing(session)
        except Unavailable:
            raise
        except Exception as error:
            on_fault(stored.session, error)
            continue
        await store.commit(Commit(session.id, head=head, standing=standing))
        restored += 1
    return restored
