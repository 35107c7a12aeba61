"""A browser's person token, kept where clearing script storage does not reach it.

The cookie counts only beside a header of our own. Another site's page cannot send that header with
cookies, since CORS never allows credentials here.
"""

from litestar.datastructures import Cookie

from api.rest.inputs import AnyRequest, header
from services.access.credentials import PERSON_PREFIX
from services.urls import public_url

NAME = "tabletale_person"
HEADER = "Tabletale-Cookie"
_LONGEST_LIFE = 400 * 24 * 60 * 60


def token_in(request: AnyRequest) -> str | None:
    if header(request, HEADER.lower().encode()) is None:
        return None
    if header(request, b"sec-fetch-site") not in (None, "same-origin"):
        return None
    token = request.cookies.get(NAME, "")
    return token if token.startswith(PERSON_PREFIX) else None


def keeping(request: AnyRequest, token: str, seconds: int = _LONGEST_LIFE) -> dict[str, str]:
    """The headers that set it. A home network has no HTTPS, so it cannot always be `Secure`."""
    schemes = (request.scope["scheme"], header(request, b"origin") or "")
    cookie = Cookie(
        NAME,
        value=token,
        path=public_url("/v1"),
        max_age=seconds,
        httponly=True,
        samesite="strict",
        secure=any(each.startswith("https") for each in schemes),
    )
    return {"Set-Cookie": cookie.to_header(header="").strip()}


def renewing(request: AnyRequest, token: str) -> dict[str, str] | None:
    """Browsers cap a cookie's life, so each visit starts it again."""
    return keeping(request, token) if token_in(request) == token else None


def dropping(request: AnyRequest) -> dict[str, str] | None:
    return keeping(request, "", 0) if token_in(request) else None
