"""One route, as the OpenAPI document describes it."""

import re
from http import HTTPStatus
from typing import Any, Literal

import msgspec

from api.openapi.schemas import Components, Schema
from api.rest.inputs import PERSON_ID
from api.rest.problems import MEDIA_TYPE, Problem
from domain.core import Value
from services.log.idempotency import KEY_PATTERN, SHORTEST_UNSIGNED_KEY

Access = Literal["anyone", "key_optional", "session", "key", "person"]

_PROBLEMS = {
    400: "The body is not JSON.",
    401: "The token or key is missing, wrong or ended.",
    403: "This is not the caller's to do.",
    404: "There is no such thing for this caller.",
    409: "It is against the rules now.",
    412: "The session has moved on from the `If-Match` version.",
    413: "The body is too big.",
    422: "A field has the wrong shape, or an idempotency key was reused.",
    429: "Too many requests or streams.",
    503: "The database is not answering.",
}


def header(name: str, description: str, **schema: Any) -> Schema:
    return {"name": name, "in": "header", "description": description, "schema": schema}


IF_MATCH = header("If-Match", "A view's `ETag`: only if nothing has changed.", type="string")
IF_NONE_MATCH = header(
    "If-None-Match", "A view's `ETag`: 304 if nothing has changed.", type="string"
)
LAST_EVENT_ID = header(
    "Last-Event-ID", "Resume after this id.", type="integer", minimum=0, maximum=10**15 - 1
)
_SEAT = header(
    "Tabletale-Seat",
    "With an app key, the seat to act for.",
    type="integer",
    minimum=0,
    maximum=10**15 - 1,
)
_PERSON = header(
    "Tabletale-Person",
    "With an app key, the person to act for, by that app's own id, in UTF-8.",
    type="string",
    pattern=PERSON_ID,
)
_IDEMPOTENCY_KEY = header(
    "Idempotency-Key",
    "The same key and body gives the first answer again, and does nothing twice. Without a token"
    f" the key must be random, and have {SHORTEST_UNSIGNED_KEY} characters or more.",
    type="string",
    pattern=KEY_PATTERN,
)
_PATH_PARAMETERS = {
    "game": "A game's slug.",
    "id": "A session's id.",
    "code": "A join code, a watch code, or the code of a reissued seat.",
    "device": "A device's id.",
    "webhook": "A webhook's id.",
    "link": "The last part of a view's `published`.",
}


class Operation(Value, frozen=True, kw_only=True):
    id: str
    method: Literal["get", "post", "delete"] = "get"
    path: str
    tag: str
    description: str
    access: Access = "anyone"
    query: type[msgspec.Struct] | None = None
    headers: tuple[Schema, ...] = ()
    body: Any = None
    body_is_optional: bool = False
    status: int = 200
    reply: Any = None
    """The type of the JSON reply."""
    other_reply: Any = None
    """That of the JSON reply which a parameter asks for in its place."""
    stream_of: Any = None
    other_media: tuple[str, ...] = ()
    problems: tuple[int, ...] = ()
    links: dict[str, Schema] = {}
    games: tuple[str, ...] = ()
    """The values of a `{game}` in the path."""

    @property
    def output_types(self) -> list[Any]:
        return [shape for shape in (self.reply, self.other_reply, self.stream_of) if shape]

    def describe(self, components: Components) -> Schema:
        security: dict[Access, list[Schema]] = {"anyone": [], "key_optional": [{}, {"token": []}]}
        described = {
            "operationId": self.id,
            "tags": [self.tag],
            "summary": self.description.partition(". ")[0].removesuffix("."),
            "description": self.description,
            "security": security.get(self.access, [{"token": []}]),
            "parameters": self._parameters(),
            "responses": self._responses(components),
        }
        if self.body:
            content = {"application/json": {"schema": components.reference(self.body)}}
            described["requestBody"] = {"required": not self.body_is_optional, "content": content}
        return described

    def _parameters(self) -> list[Schema]:
        parameters: list[Schema] = []
        for name in re.findall(r"{(\w+)}", self.path):
            schema = {"type": "string", **({"examples": self.games[:1]} if name == "game" else {})}
            place = {"name": name, "in": "path", "required": True}
            parameters.append({**place, "description": _PATH_PARAMETERS[name], "schema": schema})
        if self.query:
            _, named = msgspec.json.schema_components([self.query])
            shape = named[self.query.__name__]
            for name, field in shape["properties"].items():
                # An optional parameter is left out, never null.
                schema = dict(field["anyOf"][0] if "anyOf" in field else field)
                described = (
                    {"description": schema.pop("description")} if "description" in schema else {}
                )
                schema = {"type": "string", **schema}
                needed = {"required": True} if name in shape.get("required", ()) else {}
                parameters.append(
                    {"name": name, "in": "query", **needed, **described, "schema": schema}
                )
        if self.method == "post":
            parameters.append(_IDEMPOTENCY_KEY)
        if self.access in ("session", "person") or (self.access == "key_optional" and self.body):
            parameters.append(_PERSON)
        return [*parameters, *self.headers, *([_SEAT] if self.access == "session" else [])]

    def _responses(self, components: Components) -> Schema:
        content: Schema = {media: {"schema": {"type": "string"}} for media in self.other_media}
        success: Schema = {"description": HTTPStatus(self.status).phrase}
        if self.reply:
            schema = components.reference(self.reply)
            if self.other_reply:
                schema = {"anyOf": [schema, components.reference(self.other_reply)]}
            content = {"application/json": {"schema": schema}, **content}
        if self.stream_of:
            content["text/event-stream"] = {}
            success["x-event-data"] = components.reference(self.stream_of)
        if content:
            success["content"] = content
        if self.links:
            success["links"] = self.links
        statuses = {*self.problems, 429, 503}
        statuses |= {401, 403, 422} if self.access != "anyone" else set()
        statuses |= {404} if "{" in self.path else set()
        statuses |= {422} if self.query else set()
        statuses |= {400, 413, 422} if self.body else set()
        responses = {str(self.status): success}
        if IF_NONE_MATCH in self.headers:
            success["headers"] = {
                "ETag": {"description": "The version.", "schema": {"type": "string"}}
            }
            responses["304"] = {"description": "Nothing has changed."}
        for status in sorted(statuses):
            responses[str(status)] = {"$ref": f"#/components/responses/Problem{status}"}
        return responses


def problem_responses(components: Components) -> Schema:
    content = {MEDIA_TYPE: {"schema": components.reference(Problem)}}
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {
        f"Problem{status}": {
            "description": description,
            "content": content,
            **({"headers": wait} if status in (429, 503) else {}),
        }
        for status, description in _PROBLEMS.items()
    }
