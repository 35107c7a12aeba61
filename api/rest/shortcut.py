"""Takes a command straight to its handler, past the router of Litestar and its parameters."""

import re
from typing import Any

from litestar import Litestar, Request
from litestar.types import ASGIApp, Receive, Send

from api.rest import problems
from api.rest.sessions import send_command

_match_command = re.compile(r"/v1/games/([a-z0-9-]+)/sessions/([0-9a-f]+)/commands").fullmatch


def with_shortcut(app: Litestar) -> ASGIApp:
    """Litestar keeps the route, and serves it wherever it has more to add, as for CORS."""
    if app.cors_config:
        return app
    handle: Any = send_command.fn

    async def route(scope: Any, receive: Receive, send: Send) -> None:
        path = _match_command(scope["path"]) if scope.get("method") == "POST" else None
        if path is None:
            return await app(scope, receive, send)
        scope["litestar_app"] = scope["app"] = app
        scope["route_handler"], scope["path_params"] = (
            send_command,
            {"game": path[1], "id": path[2]},
        )
        request: Request[Any, Any, Any] = Request(scope, receive, send)
        try:
            reply = await handle(request)
        except Exception as error:
            reply = problems.answer(request, error).to_asgi_response(None, request)
        await reply(scope, receive, send)
        return None

    return route
