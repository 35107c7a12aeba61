"""The games on offer."""

from typing import Any

import msgspec
from litestar import get

from api.rest import inputs, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.queries import GameFilter
from domain.core import About, Game, Guide, Value
from projections.options import options_schema
from projections.teaching import guide_of
from services import catalogue


class GameList(Value, frozen=True):
    """Every game that fits the filters, in one page."""

    items: list[About]


class GameDetail(About, frozen=True, kw_only=True):
    """A game, with its guide, the JSON Schema of its options and a sentence for each result."""

    options: dict[str, Any]
    results: dict[str, str]
    guide: Guide
    slow_play: str | None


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


@get("/v1/games")
async def list_games(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    wanted = inputs.query(request, GameFilter)
    every = [catalogue.about(slug) for slug in catalogue.served()]
    return replies.json(GameList([about for about in every if _fits(about, wanted)]))


@get("/v1/games/{game:str}")
async def describe_game(request: AnyRequest) -> replies.Reply:
    await gate_of(request).anyone(request)
    rules = rules_of(request)
    results = {result.value: result.label for result in rules.results}
    entry = msgspec.structs.asdict(rules.about)
    return replies.json(
        GameDetail(
            **entry,
            options=options_schema(rules),
            results=results,
            guide=guide_of(rules),
            slow_play=rules.slow_play,
        )
    )


ROUTES = [list_games, describe_game]
