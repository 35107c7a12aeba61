"""Gives schemathesis real sessions, tokens and codes, so that its requests get past the door."""

import json
import os
import re
from itertools import cycle
from uuid import uuid4

import schemathesis

from domain.core.prose import visible
from services.notices.addresses import URL_PATTERN

KNOWN = json.loads(os.environ["KNOWN"])
tokens = KNOWN["tokens"]
sessions, codes = cycle(list(tokens)), cycle(KNOWN["codes"])


def is_valid(case):
    return case.meta is None or case.meta.generation.mode.is_positive


def made_visible(value):
    """A name needs something that can be seen, which its pattern does not say."""
    if isinstance(value, dict):
        return {key: made_visible(each) for key, each in value.items()}
    if isinstance(value, list):
        return [made_visible(each) for each in value]
    is_unseen = isinstance(value, str) and value and not visible(value).strip()
    return f"A{value[1:]}" if is_unseen else value


@schemathesis.hook
def map_case(context, case):
    path = case.path_parameters or {}
    real = {"id": next(sessions), "game": KNOWN["game"], "link": KNOWN["link"]}
    for name in path.keys() & real.keys():
        if path[name] not in tokens:
            path[name] = real[name]
    if is_valid(case) and case.path == "/v1/join":
        case.body["code"] = next(codes)
    if is_valid(case) and case.path == "/v1/people" and case.body.get("code") is None:
        case.body["name"] = case.body.get("name") or "Ana"  # It needs one or the other.
    if is_valid(case) and case.path == "/v1/me/push" and isinstance(case.body, dict):
        case.body["keys"] = KNOWN["push_keys"]  # No schema can say that a point is on the curve.
    if is_valid(case) and (case.query or {}).get("by"):
        case.query["by"] = "seats"  # No schema can list every game's measures.
    return case


@schemathesis.hook
def before_call(context, case, kwargs):
    for field in ("url", "endpoint") if isinstance(case.body, dict) else ():
        if re.fullmatch(URL_PATTERN, str(case.body.get(field)).strip()):
            # A made-up address must never be dialled. One that is too long stays too long.
            case.body[field] = KNOWN["receiver"].ljust(len(case.body[field]), "x")
    if is_valid(case) and isinstance(case.body, dict):
        case.body.update(made_visible(case.body))
    if case.path.endswith("/stream") and (case.query or {}).get("follow", True) in (True, "true"):
        # A stream that follows never ends.
        case.query = {**(case.query or {}), "follow": "false"}
    # A changed case is judged afresh, and an unknown header would then count as invalid.
    (case.headers or {}).pop("x-schemathesis-unknown-property", None)
    if "Tabletale-Seat" in (case.headers or {}) and is_valid(case):
        # No schema can say that a key names a seat or a person, and not both.
        case.headers.pop("Tabletale-Person", None)
    if is_valid(case) and (person := (case.headers or {}).get("Tabletale-Person")):
        # No schema can say that a header is in UTF-8, and the client sends it as Latin-1.
        case.headers["Tabletale-Person"] = person.encode().decode("latin-1")
    if is_valid(case) and "Idempotency-Key" in (case.headers or {}):
        # No schema can say that a key is used once.
        case.headers["Idempotency-Key"] = str(uuid4())


@schemathesis.hook
def after_call(context, case, response):
    if (
        response.status_code == 201
        and {"token", "join_code"} <= (created := response.json()).keys()
    ):
        tokens[created["id"]] = created["token"]


@schemathesis.auth(refresh_interval=None)
class SeatOrKey:
    def get(self, case, context):
        if case.path.startswith("/v1/me") and "Tabletale-Person" not in (case.headers or {}):
            return KNOWN["people"][case.method.upper() == "DELETE"]
        return tokens.get((case.path_parameters or {}).get("id"), KNOWN["key"])

    def set(self, case, data, context):
        case.headers = {**(case.headers or {}), "Authorization": f"Bearer {data}"}
