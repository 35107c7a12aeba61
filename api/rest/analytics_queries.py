"""The analytics routes' query parameters, and the sessions that they select."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from api.rest.inputs import AnyRequest
from api.rest.queries import LARGEST, After
from domain.core import Game, Value
from domain.core.refusal import Forbidden
from projections.analytics.columns import OPTION, Cell, cell_of, columns_of, option_value
from projections.analytics.row_files import RowFormat
from projections.analytics.tally import Players, option_token
from services.analytics.ports import Selection
from services.analytics.simulation import Policy

_LONGEST_ECHO = 80

Grouping = Annotated[
    str, Meta(max_length=200, description="`seats`, `players`, `option.NAME` or `measure.NAME`.")
]


class SessionFilters(Struct):
    seats: Annotated[int, Meta(ge=1, le=100, description="Played by this many.")] | None = None
    players: (
        Annotated[
            Players,
            Meta(description="`bots` if a bot ever had a seat, else `agents` if an AI agent had."),
        ]
        | None
    ) = None
    rules_revision: (
        Annotated[int, Meta(ge=1, le=10**6, description="Started under this revision.")] | None
    ) = None
    since: Annotated[date, Meta(description="Opened on or after this day, in UTC.")] | None = None
    until: Annotated[date, Meta(description="Opened on or before this day, in UTC.")] | None = None
    mine: Annotated[bool, Meta(description="Only those that the caller's app key opened.")] = False


class OverviewQuery(SessionFilters):
    format: Literal["json", "csv"] = "json"


class AnalyticsQuery(OverviewQuery):
    by: Grouping | None = None


class RowsQuery(SessionFilters):
    format: RowFormat = "json"
    after: After = 0
    limit: Annotated[int, Meta(ge=1, le=LARGEST, description="By default, all rows.")] | None = None


class SimulationQuery(Struct, forbid_unknown_fields=True):
    seats: (
        Annotated[int, Meta(ge=1, le=100, description="By default the fewest allowed.")] | None
    ) = None
    policy: Policy = "random"


class Filtering(Value, frozen=True):
    """`applied` has the filters by name, and `ignored` the parameters that were not understood."""

    selection: Selection
    applied: dict[str, Cell]
    ignored: list[str]


def filtering(
    request: AnyRequest, query: SessionFilters, games: Sequence[Game[Any]], app: str | None
) -> Filtering:
    """Besides the query's own fields, `option.NAME` is understood if any of the games has it."""
    if query.mine and app is None:
        raise Forbidden("key_needed", "`mine` needs an app key, as `Authorization: Bearer KEY`.")
    options: dict[str, Cell] = {}
    ignored = []
    for name in request.query_params:
        owners = (each for each in games if name.startswith(OPTION) and name in columns_of(each))
        if rules := next(owners, None):
            options[name] = cell_of(option_value(rules, name, request.query_params[name]))
        elif name not in query.__struct_fields__:
            ignored.append(name[:_LONGEST_ECHO])
    given = msgspec.to_builtins(query)
    selection = Selection(
        query.seats,
        query.players,
        query.rules_revision,
        query.since,
        query.until,
        tuple(option_token(*option) for option in options.items()),
        app if query.mine else None,
    )
    applied = {name: given[name] for name in SessionFilters.__struct_fields__ if given[name]}
    return Filtering(selection, applied | options, ignored)
