"""People's Web Push subscriptions, and their requests: encrypted (RFC 8291) and signed (8292)."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import Annotated

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from msgspec import Meta
from yarl import URL

from domain.core import Value
from domain.core.refusal import Malformed
from services import system
from services.access.authenticator import until_every_node_knows
from services.access.credentials import hash_of
from services.notices.addresses import LONGEST_URL, URL_PATTERN, AddressRule
from services.notices.message import body_of
from services.notices.notice import NoticeType
from services.notices.ports import Delivery, Endpoint, EndpointStore, Request

MOST_SUBSCRIPTIONS_A_DEVICE = 3
_PUSHED: tuple[NoticeType, ...] = ("turn.waiting", "turn.overdue", "turn.nudged")
_KEPT_FOR_SECONDS = 24 * 60 * 60
_PADDED_BYTES = 512
_CURVE = ec.SECP256R1()


class PushKeys(Value, frozen=True):
    """In base64url, as the browser gives them."""

    p256dh: Annotated[str, Meta(pattern="^[A-Za-z0-9_+/-]{87}=?$")]
    auth: Annotated[str, Meta(pattern="^[A-Za-z0-9_+/-]{22}(==)?$")]


class PushSubscription(Value, frozen=True, rename="camel"):
    """What a browser's `subscription.toJSON()` gives."""

    endpoint: Annotated[str, Meta(max_length=LONGEST_URL, pattern=URL_PATTERN)]
    keys: PushKeys
    expiration_time: float | None = None


class PushKey(Value, frozen=True):
    """The `applicationServerKey` to subscribe with, in base64url."""

    public_key: str


class PushTerms(Value, frozen=True):
    keys: PushKeys
    site: str
    """The host name at which the browser found us. Push services ask who is sending."""


class Push:
    def __init__(self, endpoints: EndpointStore, rule: AddressRule) -> None:
        self._endpoints, self._rule = endpoints, rule
        self._key: ec.EllipticCurvePrivateKey | None = None

    async def public_key(self) -> PushKey:
        public = (await self._private_key()).public_key()
        point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return PushKey(urlsafe_b64encode(point).decode().rstrip("="))

    async def subscribe(self, person: str, device: str, asked: PushSubscription, site: str) -> None:
        self._rule.check(asked.endpoint, "endpoint")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(asked.keys.p256dh))
        except ValueError:
            raise Malformed("`keys.p256dh` is not a P-256 public key.", "keys") from None
        # By its URL, so a browser that someone else signs in to stops hearing of the last person.
        id = f"push_{hash_of(asked.endpoint)[:32]}"
        terms = msgspec.json.encode(PushTerms(asked.keys, site)).decode()
        endpoint = Endpoint(id, person, device, asked.endpoint, terms, _PUSHED, system.now())
        own = await self._of_device(person, device)
        if any(each.id == id and each.secret == terms for each in own):
            return
        await self._endpoints.put(endpoint)
        for old in [each for each in own if each.id != id][: 1 - MOST_SUBSCRIPTIONS_A_DEVICE]:
            await self._endpoints.drop(old.id)
        await until_every_node_knows()

    async def unsubscribe(self, person: str, device: str) -> None:
        for each in await self._of_device(person, device):
            await self._endpoints.drop(each.id)

    async def request(self, endpoint: Endpoint, delivery: Delivery, now: int) -> Request:
        import http_ece  # type: ignore[import-untyped]

        terms = msgspec.json.decode(endpoint.secret, type=PushTerms)
        auth = _decoded(terms.keys.auth)
        body = http_ece.encrypt(
            # Its length would otherwise tell the push service which game it is.
            body_of(delivery).ljust(_PADDED_BYTES),
            private_key=ec.generate_private_key(_CURVE),
            dh=_decoded(terms.keys.p256dh),
            auth_secret=auth,
        )
        service, hour = str(URL(endpoint.url).origin()), now // 3_600_000
        headers = {
            "Authorization": _authorization(await self._private_key(), service, terms.site, hour),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEPT_FOR_SECONDS),
            "Urgency": "high",
            # A phone that was off gets only the latest push of each table.
            "Topic": hmac.digest(auth, delivery.session.encode(), "sha256").hex()[:32],
        }
        return Request(endpoint.url, headers, body)

    async def _of_device(self, person: str, device: str) -> list[Endpoint]:
        return [each for each in await self._endpoints.of(person) if each.device == device]

    async def _private_key(self) -> ec.EllipticCurvePrivateKey:
        if self._key is None:
            candidate = ec.generate_private_key(_CURVE).private_numbers().private_value
            stored = await self._endpoints.push_key(f"{candidate:064x}")
            self._key = self._key or ec.derive_private_key(int(stored, 16), _CURVE)
        return self._key


@lru_cache(256)
def _authorization(key: ec.EllipticCurvePrivateKey, service: str, site: str, hour: int) -> str:
    """Apple asks that a token be made no more often than hourly."""
    from py_vapid import Vapid  # type: ignore[import-untyped]

    claims = {"aud": service, "sub": f"https://{site}", "exp": (hour + 12) * 3_600}
    return str(Vapid(key, {"no-strict": True}).sign(claims)["Authorization"])


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
