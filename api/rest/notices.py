"""Where notices go: an app's webhooks, and a person's push subscriptions."""

from typing import Annotated

import msgspec
from litestar import delete, get, post
from msgspec import Meta, Struct

from api.rest import inputs, queries, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest, header, idempotency_key
from domain.core import Value
from domain.core.refusal import Forbidden
from services.access.credentials import Caller
from services.notices.push import PushSubscription
from services.notices.webhooks import DeliverySummary, NewWebhook, Webhook, Webhooks

_LONGEST_HOST = 253

_read_webhook = msgspec.json.Decoder(NewWebhook)
_read_subscription = msgspec.json.Decoder(PushSubscription)


class DeliveriesQuery(Struct, forbid_unknown_fields=True):
    after: (
        Annotated[str, Meta(pattern="^msg_[0-9a-f]{32}$", description="An earlier page's `next`.")]
        | None
    ) = None
    limit: queries.PageSize = 100


class WebhookPage(Value, frozen=True):
    """Oldest first. There are few enough for one page, so `next` is null."""

    items: list[Webhook]
    next: str | None


class DeliveryPage(Value, frozen=True):
    """Newest first. `next` is the next `after`, or null at the end."""

    items: list[DeliverySummary]
    next: str | None


def _webhooks(request: AnyRequest) -> Webhooks:
    return gate_of(request).node.notices.webhooks


async def _app(request: AnyRequest) -> tuple[Caller, str]:
    inputs.query(request, queries.NoQuery)
    return await gate_of(request).app(request)


async def _device(request: AnyRequest) -> tuple[Caller, str, str]:
    inputs.query(request, queries.NoQuery)
    caller, person = await gate_of(request).person(request)
    if caller.device is None:
        raise Forbidden("person_needed", "An app hears of its people’s turns by a webhook.")
    return caller, person, caller.device


@post("/v1/webhooks")
async def create_webhook(request: AnyRequest) -> replies.Reply:
    caller, app = await _app(request)
    asked = inputs.decode(await gate_of(request).body(request, caller), _read_webhook)
    created = await _webhooks(request).create(caller, app, asked, idempotency_key(request))
    return replies.json(created, 201)


@get("/v1/webhooks")
async def list_webhooks(request: AnyRequest) -> replies.Reply:
    _, app = await _app(request)
    return replies.json(WebhookPage(await _webhooks(request).of(app), None))


@get("/v1/webhooks/{webhook:str}")
async def get_webhook(request: AnyRequest) -> replies.Reply:
    _, app = await _app(request)
    return replies.json(await _webhooks(request).describe(app, request.path_params["webhook"]))


@delete("/v1/webhooks/{webhook:str}", status_code=200)
async def delete_webhook(request: AnyRequest) -> replies.Reply:
    _, app = await _app(request)
    await _webhooks(request).delete(app, request.path_params["webhook"])
    return replies.json(b"", 204)


@post("/v1/webhooks/{webhook:str}/enable")
async def enable_webhook(request: AnyRequest) -> replies.Reply:
    _, app = await _app(request)
    return replies.json(await _webhooks(request).enable(app, request.path_params["webhook"]))


@get("/v1/webhooks/{webhook:str}/deliveries")
async def list_deliveries(request: AnyRequest) -> replies.Reply:
    (_, app), wanted = await gate_of(request).app(request), inputs.query(request, DeliveriesQuery)
    id = request.path_params["webhook"]
    found = await _webhooks(request).deliveries(app, id, wanted.after, wanted.limit + 1)
    items = found[: wanted.limit]
    return replies.json(DeliveryPage(items, items[-1].id if found != items else None))


@get("/v1/push-key")
async def get_push_key(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    await gate.anyone(request)
    inputs.query(request, queries.NoQuery)
    return replies.json(await gate.node.notices.push.public_key())


@post("/v1/me/push")
async def subscribe(request: AnyRequest) -> replies.Reply:
    gate, (caller, person, device) = gate_of(request), await _device(request)
    asked = inputs.decode(await gate.body(request, caller), _read_subscription)
    # A proxy may rewrite `Host`, and leaves alone the `Origin` that a browser sends.
    origin = header(request, b"origin") or header(request, b"host") or "localhost"
    site = origin.rpartition("://")[2][:_LONGEST_HOST]
    await gate.node.notices.push.subscribe(person, device, asked, site)
    return replies.json(b"", 204)


@delete("/v1/me/push", status_code=200)
async def unsubscribe(request: AnyRequest) -> replies.Reply:
    _, person, device = await _device(request)
    await gate_of(request).node.notices.push.unsubscribe(person, device)
    return replies.json(b"", 204)


ROUTES = [
    create_webhook,
    list_webhooks,
    get_webhook,
    delete_webhook,
    enable_webhook,
    list_deliveries,
    get_push_key,
    subscribe,
    unsubscribe,
]
