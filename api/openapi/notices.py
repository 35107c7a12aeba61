"""The routes for webhooks and Web Push."""

from api.openapi.operation import Operation
from api.rest.notices import DeliveriesQuery, DeliveryPage, WebhookPage
from services.notices.push import PushKey, PushSubscription
from services.notices.webhooks import CreatedWebhook, NewWebhook, Webhook

_WEBHOOK = "/v1/webhooks/{webhook}"

NOTICES = [
    Operation(
        id="createWebhook",
        method="post",
        path="/v1/webhooks",
        tag="notices",
        description=(
            "Have notices posted to a URL, signed as Standard Webhooks. They tell of the key's"
            " sessions, and of its people's turns."
        ),
        access="key",
        body=NewWebhook,
        status=201,
        reply=CreatedWebhook,
        problems=(409,),
    ),
    Operation(
        id="listWebhooks",
        path="/v1/webhooks",
        tag="notices",
        description="List the key's webhooks.",
        access="key",
        reply=WebhookPage,
    ),
    Operation(
        id="getWebhook",
        path=_WEBHOOK,
        tag="notices",
        description="See whether a webhook is failing, or has been switched off.",
        access="key",
        reply=Webhook,
    ),
    Operation(
        id="deleteWebhook",
        method="delete",
        path=_WEBHOOK,
        tag="notices",
        description="Delete a webhook and its deliveries.",
        access="key",
        status=204,
    ),
    Operation(
        id="enableWebhook",
        method="post",
        path=f"{_WEBHOOK}/enable",
        tag="notices",
        description="Switch a webhook on again. What it missed is not sent.",
        access="key",
        reply=Webhook,
    ),
    Operation(
        id="listDeliveries",
        path=f"{_WEBHOOK}/deliveries",
        tag="notices",
        description="List a webhook's deliveries of the last three days, newest first.",
        access="key",
        query=DeliveriesQuery,
        reply=DeliveryPage,
    ),
    Operation(
        id="getPushKey",
        path="/v1/push-key",
        tag="notices",
        description="Get the key with which a browser subscribes to Web Push.",
        reply=PushKey,
        problems=(422,),
    ),
    Operation(
        id="subscribeToPush",
        method="post",
        path="/v1/me/push",
        tag="notices",
        description="Have this device told when it is the person's move. It is safe to repeat.",
        access="person",
        body=PushSubscription,
        status=204,
    ),
    Operation(
        id="unsubscribeFromPush",
        method="delete",
        path="/v1/me/push",
        tag="notices",
        description="End this device's push subscriptions.",
        access="person",
        status=204,
    ),
]
