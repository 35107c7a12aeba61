"""The games on offer."""

from typing import Any

import msgspec
from litestar import get

from api.rest import inputs, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.queries import GameFilter
from domain.core import About, Game, Value
from domain.table.vocabulary import vocabulary_of
from services import catalogue


class GameList(Value, frozen=True):
    """Every game that fits the filters, in one page."""

    items: list[About]


class GameDetail(About, frozen=True, kw_only=True):
    """A game, with the JSON Schema of its options and the sentence for each of its results."""

    options: dict[str, Any]
    results: dict[str, str]


def rules_of(request: AnyRequest) -> Game[Any]:
    rules = catalogue.load(request.path_params["game"])
    catalogue.check_served(rules.about.slug)
    return rules


def _fits(about: About, wanted: GameFilter) -> bool:
    return (
        (wanted.seats is None or about.min_seats <= wanted.seats <= about.max_seats)
        and wanted.genre in (None, about.genre)
        and (wanted.tone is None or wanted.tone.lower() in about.tone)
        and wanted.format in (None, about.format)
        and wanted.complexity in (None, about.complexity)
        and (wanted.max_minutes is None or about.max_minutes <= wanted.max_minutes)
    )


def _options_schema(rules: Game[Any]) -> dict[str, Any]:
    (reference,), named = msgspec.json.schema_components(
        [vocabulary_of(rules).options], ref_template="{name}"
    )

    def inline(node: Any) -> Any:
        if isinstance(node, dict):
            merged = {**named.get(node.get("$ref", ""), {}), **node}
            return {key: inline(value) for key, value in merged.items() if key != "$ref"}
        return [inline(item) for item in node] if isinstance(node, list) else node

    schema: dict[str, Any] = inline(reference)
    return schema


@get("/v1/games")
async def list_games(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    wanted = inputs.query(request, GameFilter)
    every = [catalogue.load(slug).about for slug in catalogue.served()]
    return replies.json(GameList([about for about in every if _fits(about, wanted)]))


@get("/v1/games/{game:str}")
async def describe_game(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    rules = rules_of(request)
    results = {result.value: result.label for result in rules.results}
    entry = msgspec.structs.asdict(rules.about)
    return replies.json(GameDetail(**entry, options=_options_schema(rules), results=results))


ROUTES = [list_games, describe_game]
