"""OPTIONS. Litestar's own answer lists only the first handler that was registered for a path."""

from collections import defaultdict
from collections.abc import Iterable

from litestar import HttpMethod, Response, route
from litestar.handlers import HTTPRouteHandler


def options_for(handlers: Iterable[HTTPRouteHandler]) -> list[HTTPRouteHandler]:
    """For each path that has several. They must be registered before the others."""
    methods: defaultdict[str, set[str]] = defaultdict(set)
    for handler in handlers:
        for path in handler.paths:
            methods[path].update(handler.http_methods)
    return [_allowing(path, allowed) for path, allowed in methods.items() if len(allowed) > 1]


def _allowing(path: str, methods: set[str]) -> HTTPRouteHandler:
    headers = {"Allow": ", ".join(sorted({*methods, "OPTIONS"}))}

    @route(path, http_method=HttpMethod.OPTIONS)
    async def list_methods() -> Response[None]:
        return Response(None, status_code=204, headers=headers)

    return list_methods
