"""Figures across sessions, and a row for each."""

from litestar import get
from litestar.response.base import ASGIResponse

from api.rest import downloads, inputs, replies
from api.rest.analytics_queries import (
    AnalyticsQuery,
    Filtering,
    OverviewQuery,
    RowsQuery,
    SimulationQuery,
    filtering,
)
from api.rest.catalogue import rules_of
from api.rest.gate import address_of, gate_of
from api.rest.inputs import AnyRequest
from domain.core import replace
from domain.core.refusal import Malformed
from projections.analytics.columns import OPTION, columns_of, grouping_column
from projections.analytics.report import AnalyticsOverview, GameAnalytics
from projections.analytics.row_files import check_installed
from projections.analytics.spreadsheet import as_csv
from services import catalogue
from services.analytics.row_download import RowRequest
from services.errors import NotFound

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "parquet": "application/vnd.apache.parquet",
}


@get("/v1/analytics/games")
async def list_analytics(request: AnyRequest) -> replies.Reply:
    gate, app = gate_of(request), await _admitted_key(request)
    wanted = inputs.query(request, OverviewQuery)
    filters = filtering(request, wanted, list(map(catalogue.load, catalogue.served())), app)
    document = await gate.node.analytics.of_all_games(filters.selection)
    return _reply(document, filters, wanted, "games")


@get("/v1/analytics/games/{game:str}")
async def get_analytics(request: AnyRequest) -> replies.Reply:
    gate, app = gate_of(request), await _admitted_key(request)
    rules, wanted = rules_of(request), inputs.query(request, AnalyticsQuery)
    filters = filtering(request, wanted, [rules], app)
    by = grouping_column(rules, wanted.by) if wanted.by else None
    document = await gate.node.analytics.of_game(rules, filters.selection, by)
    return _reply(document, filters, wanted, rules.about.slug)


@get("/v1/analytics/games/{game:str}/sessions")
async def list_rows(request: AnyRequest) -> ASGIResponse:
    node, app = gate_of(request).node, await _admitted_key(request)
    rules, query = rules_of(request), inputs.query(request, RowsQuery)
    filters, slug = filtering(request, query, [rules], app), rules.about.slug
    for name in filters.ignored:
        options = [each for each in columns_of(rules) if each.startswith(OPTION)]
        known = ", ".join([*RowsQuery.__struct_fields__, *options])
        raise Malformed(f"There is no parameter `{name}` here. There are {known}.", name)
    check_installed(query.format)
    wanted = RowRequest(slug, filters.selection, query.format, app, query.after, query.limit)
    job, behind = await node.analytics.rows(wanted, owner=app or address_of(request))
    headers = {"Tabletale-Behind": str(behind.events)}
    if query.format != "json":
        headers |= _attachment(f"{slug}-sessions.{query.format}")
    output = await node.heavy.run(job)
    return downloads.of_output(output, node.pacer, MEDIA_TYPES[query.format], headers)


@get("/v1/analytics/games/{game:str}/simulation")
async def get_simulation(request: AnyRequest) -> replies.Reply:
    await _admitted_key(request)
    rules, wanted = rules_of(request), inputs.query(request, SimulationQuery)
    about = rules.about
    seats = wanted.seats or about.min_seats
    if not about.min_seats <= seats <= about.max_seats:
        raise NotFound(f"{about.title} is for {about.min_seats} to {about.max_seats} seats.")
    return replies.json(await gate_of(request).node.baselines.of(rules, seats, wanted.policy))


async def _admitted_key(request: AnyRequest) -> str | None:
    """Refuses a caller who may not read analytics. Gives the id of their app key, if any."""
    caller = await gate_of(request).admit(request, "analytics")
    return caller.app if caller else None


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def _reply(
    document: GameAnalytics | AnalyticsOverview, filters: Filtering, query: OverviewQuery, name: str
) -> replies.Reply:
    document = replace(document, filters=filters.applied, ignored=filters.ignored)
    if query.format == "json":
        return replies.json(document)
    headers = _attachment(f"{name}-analytics.csv")
    return replies.Reply(as_csv(document).encode(), MEDIA_TYPES["csv"], headers=headers)


ROUTES = [list_analytics, get_analytics, list_rows, get_simulation]
