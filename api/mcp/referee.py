"""Requests to a Tabletale server, tried again when that is safe and may help."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from typing import Any

import httpx
import jsonpatch
import msgspec
from mcp.server.mcpserver.exceptions import ToolError

from projections.text.quoting import quoted

_PAUSES = (0.2, 1, 3)
_WORTH_ANOTHER_TRY = (429, 502, 503, 504)
_LONGEST_REASON = 1_000


class _Problem(msgspec.Struct):
    code: str
    detail: str
    field: str | None = None


class Refused(ToolError):
    """The reason is quoted, since it may hold players' names and words."""

    def __init__(self, status: int, problem: _Problem) -> None:
        self.status, self.code, self.field = status, problem.code, problem.field
        super().__init__(f"Refused ({problem.code}): {quoted(problem.detail, _LONGEST_REASON)}")


class Unreachable(ToolError):
    def __init__(self, why: str) -> None:
        super().__init__(f"The Tabletale server {why}. It is safe to repeat this very call.")


class Referee:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http

    def address_of(self, path: str) -> httpx.URL:
        """A path of the API's, which goes after any prefix that the server is shown under."""
        return self._http.base_url.join(path.lstrip("/"))

    async def get(self, path: str, token: str | None = None, **query: Any) -> httpx.Response:
        return await self._send("GET", path, _signed(token), params=query)

    async def post(self, path: str, body: object, key: str, token: str | None = None) -> Any:
        headers = {**_signed(token), "Idempotency-Key": key}
        return (await self._send("POST", path, headers, json=body)).json()

    async def views(self, path: str, token: str, after: int) -> AsyncGenerator[dict[str, Any]]:
        """The view now and at each change, for ever. A stream that drops is opened again."""
        query: dict[str, Any] = {"views": True, "actions": "game", "after": after}
        signed = _signed(token)
        while True:
            try:
                stream = await self._send("GET", f"{path}/stream", signed, True, params=query)
            except Unreachable:
                await asyncio.sleep(_PAUSES[1])
                continue
            view: dict[str, Any] = {}
            kind = ""
            try:
                async for line in _lines(stream):
                    name, _, value = line.partition(b": ")
                    if name == b"data" and kind:
                        data = msgspec.json.decode(value)
                        view = data if kind == "view" else jsonpatch.apply_patch(view, data)
                        yield view
                    kind = value.decode() if name == b"event" else ""
            except httpx.TransportError:
                pass
            finally:
                await stream.aclose()
            await asyncio.sleep(_PAUSES[1])

    async def _send(
        self, method: str, path: str, headers: Mapping[str, str], stream: bool = False, **more: Any
    ) -> httpx.Response:
        request = self._http.build_request(method, self.address_of(path), headers=headers, **more)
        pauses = iter(_PAUSES)
        while True:
            try:
                response = await self._http.send(request, stream=stream)
                if response.is_success:
                    return response
                await response.aread()
            except httpx.TransportError as error:
                failure: ToolError = Unreachable(f"did not answer ({type(error).__name__})")
            else:
                failure = _failure_in(response)
                if response.status_code not in _WORTH_ANOTHER_TRY:
                    raise failure
            if (pause := next(pauses, None)) is None:
                raise failure
            await asyncio.sleep(pause)


def _signed(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def _failure_in(response: httpx.Response) -> ToolError:
    try:
        return Refused(response.status_code, msgspec.json.decode(response.content, type=_Problem))
    except msgspec.DecodeError:
        return Unreachable(f"is down, or is not at this URL (HTTP {response.status_code})")


async def _lines(stream: httpx.Response) -> AsyncGenerator[bytes]:
    """httpx's own would also split at the Unicode line breaks that players' words may hold."""
    rest = b""
    async for chunk in stream.aiter_bytes():
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            yield line
