"""The body of a notice, which is the same in a webhook and in a push."""

import msgspec

from domain.core import Value
from domain.core.sentences import timestamp
from services.notices.notice import NoticeType
from services.notices.ports import Delivery
from services.sessions.seating import url_of


class NoticeData(Value, frozen=True, omit_defaults=True):
    """`seat` is for a turn's notice. `person` is the app's own id, if the seat is one of theirs."""

    session: str
    url: str
    game: str
    version: int
    seat: int | None = None
    person: str | None = None


class NoticeMessage(Value, frozen=True):
    """`timestamp` is when it happened, whenever it is sent."""

    type: NoticeType
    timestamp: str
    data: NoticeData


def body_of(of: Delivery, person: str | None = None) -> bytes:
    data = NoticeData(of.session, url_of(of.game, of.session), of.game, of.version, of.seat, person)
    return msgspec.json.encode(NoticeMessage(of.type, timestamp(of.created_at), data))
