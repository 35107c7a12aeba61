"""The conformance check that needs the OpenAPI document, which the services cannot import."""

from collections.abc import Iterator

import jsonschema_rs
import msgspec

from api.openapi import document
from api.openapi.schemas import pascal_case
from projections.viewer import Viewer
from services.conformance.check import Problems, Seen, once
from services.conformance.playthrough import Playthrough
from services.conformance.shown import Json, shown_view
from services.conformance.trial import Trial


@once
def commands_views_and_events_fit_the_openapi_schemas(trial: Trial) -> Problems:
    slug = trial.rules.about.slug
    components = msgspec.json.decode(msgspec.json.encode(document([slug])["components"]))
    validators = {
        name: jsonschema_rs.validator_for(
            {"$ref": f"#/components/schemas/{pascal_case(slug)}{name}", "components": components}
        )
        for name in ("Command", "View", "ToldEvent")
    }
    for played in trial.finished[-1:]:
        for name, served in _served(played):
            for error in validators[name].iter_errors(served):
                path = "/".join(map(str, error.instance_path))
                yield Seen(
                    f"A {name} breaks its schema at /{path}: {error.message:.300}", str(played)
                )
                return


def _served(played: Playthrough) -> Iterator[tuple[str, Json]]:
    for position in played.positions[::3] + played.positions[-2:]:
        yield "View", position.view
        for action in position.view["actions"]:
            yield "Command", action["example"]
    sandbox = played.sandbox
    for version in range(1, played.session.version + 1):
        viewer = Viewer(version % played.setup.seats)
        yield "View", shown_view(played.session, viewer, sandbox.words, sandbox.now, version)
    for events in played.events.values():
        for event in events:
            yield "ToldEvent", event
