"""Every error as RFC 9457 problem details."""

import logging
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException

from domain.core import Value
from domain.core.refusal import Forbidden, Illegal, Malformed, Refusal
from services import errors
from services.log.idempotency import KeyReused

MEDIA_TYPE = "application/problem+json"

_STATUS: dict[type[Refusal], int] = {
    errors.NotJson: 400,
    errors.Unauthorized: 401,
    Forbidden: 403,
    errors.NotFound: 404,
    Illegal: 409,
    errors.Stale: 412,
    errors.TooBig: 413,
    Malformed: 422,
    KeyReused: 422,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}

log = logging.getLogger(__name__)


class Problem(Value, frozen=True):
    """Why a request was refused. `code` is stable, and `detail` is for a player to read.

    `field` is the one at fault, where the fault lies in one.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    field: str | None = None


def _response(
    status: int, code: str, detail: str, headers: dict[str, str], field: str | None = None
) -> Response[bytes]:
    problem = Problem("about:blank", HTTPStatus(status).phrase, status, code, detail, field)
    body = msgspec.json.encode(problem)
    return Response(body, status_code=status, media_type=MEDIA_TYPE, headers=headers)


def answer(_request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    if isinstance(error, Refusal):
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        if isinstance(error, errors.TryLater):
            headers["Retry-After"] = str(error.seconds)
        return _response(status, error.code, error.detail, headers, error.field)
    if isinstance(error, HTTPException) and error.status_code < 500:
        known = HTTPStatus(error.status_code)
        return _response(known, known.name.lower(), f"{known.description}.", error.headers or {})
    log.error("unhandled error", exc_info=error)
    return _response(
        500, "internal", "Something went wrong here. Nothing that you sent is at fault.", {}
    )
