"""The OpenAPI documents, and a page for reading them that needs no internet."""

import asyncio
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from litestar import Response, get
from litestar.response import File

from api.openapi import document
from api.rest import replies
from api.rest.catalogue import rules_of
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from services import catalogue
from services.errors import NotFound

_ASSETS = {
    "swagger-ui.css": "text/css",
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui-standalone-preset.js": "text/javascript",
}
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Tabletale API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="reference"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/swagger-ui-standalone-preset.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_START = """SwaggerUIBundle({
  dom_id: "#reference", urls: %s, "urls.primaryName": "fall", validatorUrl: null,
  presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset], layout: "StandaloneLayout",
});
"""


@cache
def _document(slugs: tuple[str, ...]) -> bytes:
    return msgspec.json.encode(document(slugs))


@get("/openapi.json")
async def get_openapi(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    return replies.json(await asyncio.to_thread(_document, catalogue.served()))


@get("/v1/games/{game:str}/openapi.json")
async def get_game_openapi(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    return replies.json(await asyncio.to_thread(_document, (rules_of(request).about.slug,)))


@get("/docs", include_in_schema=False)
async def docs_page() -> Response[str]:
    return Response(_PAGE, media_type="text/html", headers={"Content-Security-Policy": _POLICY})


@get("/docs/{asset:str}", include_in_schema=False)
async def docs_asset(request: AnyRequest) -> Response[str] | File:
    name = request.path_params["asset"]
    if name == "start.js":
        urls = [
            {"name": slug, "url": f"/v1/games/{slug}/openapi.json"} for slug in catalogue.served()
        ]
        return Response(_START % msgspec.json.encode(urls).decode(), media_type="text/javascript")
    package = find_spec("swagger_ui")
    if name not in _ASSETS or package is None or package.origin is None:
        raise NotFound("There is no such file.")
    path = Path(package.origin).parent / "static" / name
    return File(path, media_type=_ASSETS[name], content_disposition_type="inline")


ROUTES = [get_openapi, get_game_openapi, docs_page, docs_asset]
