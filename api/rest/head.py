"""HEAD on every route that takes GET."""

from typing import Any

from litestar.types import ASGIApp, Receive, Send


def with_head(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Any, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            return await app(scope, receive, send)

        async def send_head(message: Any) -> None:
            if message["type"] == "http.response.start":
                await send(message)
                # A stream sees the end of the response as a disconnection, and stops.
                await send({"type": "http.response.body", "body": b"", "more_body": False})

        # A copy, since the server reads the method from its own to know that no body is due.
        as_get: Any = {**scope, "method": "GET"}
        return await app(as_get, receive, send_head)

    return answer
