"""The OpenAPI document, generated from the same types that the service reads and writes."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from api.openapi.games import game_operations
from api.openapi.operation import problem_responses
from api.openapi.schemas import Components, own_names
from api.openapi.shared import shared_operations
from api.rest.problems import Problem
from services import catalogue

_DESCRIPTION = (
    "An event-sourced referee for tabletop micro-RPGs. Create a session, join it with its code,"
    " then read the view and send any of its `actions`. Replies may gain fields, widgets and event"
    " types in later releases, so ignore what you do not know."
)
_SECURITY = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's or watcher's token, or an app key.",
    }
}


def document(slugs: Iterable[str]) -> dict[str, Any]:
    """The shared routes, and the typed routes of these games."""
    chosen = [catalogue.load(slug) for slug in slugs]
    operations = [
        *shared_operations([rules.about.slug for rules in chosen]),
        *(operation for rules in chosen for operation in game_operations(rules)),
    ]
    names: dict[type, str] = {}
    for rules in chosen:
        typed = game_operations(rules)
        shapes = [shape for each in typed for shape in (each.body, *each.output_types) if shape]
        names = own_names(rules.about.slug, shapes) | names
    components = Components(
        inputs=[each.body for each in operations if each.body],
        outputs=[Problem, *(shape for each in operations for shape in each.output_types)],
        names=names,
    )
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method] = operation.describe(components)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Tabletale",
            "version": version("tabletale"),
            "description": _DESCRIPTION,
        },
        "paths": paths,
        "components": {
            "securitySchemes": _SECURITY,
            "responses": problem_responses(components),
            "schemas": components.schemas,
        },
    }
