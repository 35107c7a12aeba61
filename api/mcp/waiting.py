"""What ends a wait, and how the assistant is told."""

import asyncio
from contextlib import aclosing, suppress

from api.mcp.referee import Referee
from api.mcp.seats import HeldSeat
from api.mcp.wording import Json


def should_wake(view: Json, seat: HeldSeat) -> bool:
    if view["status"] == "ended":
        return True
    return bool(view["version"] > seat.seen if wants_any_news(view) else view["your_move"])


def wants_any_news(view: Json) -> bool:
    """A watcher has no move. A lobby always waits on its host, who waits in turn for guests."""
    return view["you"]["seat"] is None or _is_gathering(view)


async def until_woken(referee: Referee, seat: HeldSeat, version: int, seconds: float) -> None:
    views = referee.views(seat.path, seat.token, version)
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), aclosing(views):
            async for view in views:
                if should_wake(view, seat):
                    return


def not_yet(view: Json) -> str:
    if _is_gathering(view):
        return "Nobody new has come. Call wait again, or add bots and start the game with act."
    may_move = view["you"]["seat"] in view["waiting_on"]
    paused = ", since play is paused" * (view["status"] == "paused")
    return f"It is not your move yet{paused}. Call wait again{', or act anyway' * may_move}."


def _is_gathering(view: Json) -> bool:
    return bool(view["status"] == "lobby" and view["you"]["host"])
