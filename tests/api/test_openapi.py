import re

import pytest

from api.cli.openapi import as_yaml
from api.openapi import document
from api.rest.app import create_app
from api.settings import Settings
from domain import games
from tests.support.client import http, ok
from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def whole():
    return document(games.slugs())


def test_the_stored_document_is_not_stale(compare_stored):
    compare_stored(ROOT / "openapi.yaml", as_yaml())


def test_every_route_is_documented_and_every_documented_route_exists():
    served = {
        (method.lower(), route.path_format)
        for route in create_app(Settings()).routes
        for handler in route.route_handlers
        if handler.include_in_schema is not False
        for method in handler.http_methods - {"OPTIONS"}
    }
    documented = {
        (method, path.replace("/fall/", "/{game}/"))
        for path, methods in document(["fall"])["paths"].items()
        for method in methods
    }
    assert served == documented


def test_adding_games_changes_no_name_or_schema_of_another(whole):
    alone = document(["fall"])
    assert alone["components"]["schemas"].keys() <= whole["components"]["schemas"].keys()
    assert all(whole["paths"][path] == methods for path, methods in alone["paths"].items())
    for name, schema in alone["components"]["schemas"].items():
        if name.startswith("Fall"):
            assert whole["components"]["schemas"][name] == schema


def test_names_are_readable_and_everything_is_described(whole):
    operations = [each for methods in whole["paths"].values() for each in methods.values()]
    assert len({each["operationId"] for each in operations}) == len(operations)
    for operation in operations:
        assert re.fullmatch(r"[a-z]+([A-Z][a-z]*)+", operation["operationId"])
        assert operation["description"]
    for name, schema in whole["components"]["schemas"].items():
        assert re.fullmatch(r"[A-Z][A-Za-z0-9]+", name)
        assert "enum" in schema or schema.get("description"), name


def test_every_map_that_a_client_sends_says_what_its_keys_are(whole):
    def maps_in(node):
        if isinstance(node, dict):
            if isinstance(node.get("additionalProperties"), dict):
                yield node
            node = list(node.values())
        for child in node if isinstance(node, list) else ():
            yield from maps_in(child)

    schemas = whole["components"]["schemas"].values()
    maps = list(maps_in([each for each in schemas if each.get("additionalProperties") is False]))
    assert maps
    assert [each for each in maps if "propertyNames" not in each] == []


def test_the_docs_page_loads_nothing_from_elsewhere(server):
    links = re.findall(r'(?:src|href)="([^"]+)"', http.get(f"{server.url}/docs").text)
    assert len(links) > 2
    for link in set(links) - {"data:,"}:
        assert link.startswith("/docs/")
        assert http.get(server.url + link).status_code == 200
    paths = ok(http.get(f"{server.url}/v1/games/fall/openapi.json"))["paths"]
    assert "/v1/games/fall/sessions" in paths
    assert "/v1/games/dead-planet/sessions" not in paths
