"""Health, readiness and metrics."""

from typing import Literal

from litestar import get

from api.rest import observing, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from domain.core import Value
from services.errors import Unavailable


class Health(Value, frozen=True):
    """`degraded` means that Redis is down: play goes on, and other nodes hear of it later."""

    status: Literal["ok", "degraded"]


@get("/healthz")
async def get_health() -> replies.Reply:
    return replies.json(Health("ok"))


@get("/readyz")
async def get_readiness(request: AnyRequest) -> replies.Reply:
    node = gate_of(request).node
    if node.following.is_closing:
        raise Unavailable("This node is shutting down.")
    await node.store.check()
    return replies.json(Health("ok" if node.news.is_connected else "degraded"))


@get("/metrics")
async def get_metrics(request: AnyRequest) -> replies.Reply:
    await gate_of(request).admit(request, "metrics")
    return replies.Reply(observing.exposition(), "text/plain; version=0.0.4; charset=utf-8")


ROUTES = [get_health, get_readiness, get_metrics]
