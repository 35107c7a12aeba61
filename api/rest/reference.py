"""The OpenAPI documents, and a page for reading them that needs no internet."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from litestar import Response, get

from api.rest import replies
from api.rest.catalogue import rules_of
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.static import Static
from services import catalogue
from services.errors import NotFound
from services.urls import public_url

_ASSETS = {
    "swagger-ui.css": "text/css; charset=utf-8",
    "swagger-ui-bundle.js": "text/javascript; charset=utf-8",
    "swagger-ui-standalone-preset.js": "text/javascript; charset=utf-8",
}
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Tabletale API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{docs}/swagger-ui.css">
<div id="reference"></div>
<script src="{docs}/swagger-ui-bundle.js"></script>
<script src="{docs}/swagger-ui-standalone-preset.js"></script>
<script src="{docs}/start.js"></script>
</html>
"""
_START = """SwaggerUIBundle({
  dom_id: "#reference", urls: %s, "urls.primaryName": "fall", validatorUrl: null,
  presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset], layout: "StandaloneLayout",
});
"""


# One thread, so that callers who ask together for a document that is not made yet share the work.
_maker = ThreadPoolExecutor(1, "openapi")


@cache
def _document(slugs: tuple[str, ...]) -> Static:
    from api.openapi import document

    described = document(slugs)
    if root_path := public_url(""):
        described["servers"] = [{"url": root_path}]
    return Static(msgspec.json.encode(described), "application/json")


async def _reply_with(request: AnyRequest, slugs: tuple[str, ...]) -> replies.Reply:
    made = await asyncio.get_running_loop().run_in_executor(_maker, _document, slugs)
    return made.reply(request)


@cache
def _asset(name: str) -> Static:
    package = find_spec("swagger_ui")
    if name not in _ASSETS or package is None or package.origin is None:
        raise NotFound("There is no such file.")
    return Static((Path(package.origin).parent / "static" / name).read_bytes(), _ASSETS[name])


@get("/openapi.json")
async def get_openapi(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    return await _reply_with(request, catalogue.served())


@get("/v1/games/{game:str}/openapi.json")
async def get_game_openapi(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    return await _reply_with(request, (rules_of(request).about.slug,))


@get("/docs", include_in_schema=False)
async def docs_page() -> Response[str]:
    page = _PAGE.format(docs=public_url("/docs"))
    return Response(page, media_type="text/html", headers={"Content-Security-Policy": _POLICY})


@get("/docs/{asset:str}", include_in_schema=False, sync_to_thread=True)
def docs_asset(request: AnyRequest) -> replies.Reply:
    name = request.path_params["asset"]
    if name != "start.js":
        return _asset(name).reply(request)
    urls = [
        {"name": slug, "url": public_url(f"/v1/games/{slug}/openapi.json")}
        for slug in catalogue.served()
    ]
    script = _START % msgspec.json.encode(urls).decode()
    return replies.Reply(script.encode(), "text/javascript; charset=utf-8")


ROUTES = [get_openapi, get_game_openapi, docs_page, docs_asset]
