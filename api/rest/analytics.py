"""Figures across sessions, as JSON or CSV."""

from litestar import get

from api.rest import inputs, replies
from api.rest.catalogue import rules_of
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.queries import AnalyticsQuery
from projections.analytics.report import AnalyticsOverview, GameAnalytics
from projections.analytics.spreadsheet import as_csv
from services.analytics.read_model import Selection


@get("/v1/analytics/games")
async def list_analytics(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    await gate.admit(request, "analytics")
    wanted = inputs.query(request, AnalyticsQuery)
    document = await gate.node.analytics.of_all_games(_selection(wanted))
    return _reply(document, wanted, "games")


@get("/v1/analytics/games/{game:str}")
async def get_analytics(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    await gate.admit(request, "analytics")
    rules, wanted = rules_of(request), inputs.query(request, AnalyticsQuery)
    document = await gate.node.analytics.of_game(rules, _selection(wanted))
    return _reply(document, wanted, rules.about.slug)


def _selection(query: AnalyticsQuery) -> Selection:
    return Selection(query.seats, query.players, query.rules_revision, query.since, query.until)


def _reply(
    document: GameAnalytics | AnalyticsOverview, query: AnalyticsQuery, name: str
) -> replies.Reply:
    if query.format == "json":
        return replies.json(document)
    headers = {"Content-Disposition": f'attachment; filename="{name}-analytics.csv"'}
    return replies.Reply(as_csv(document).encode(), "text/csv; charset=utf-8", headers=headers)


ROUTES = [list_analytics, get_analytics]
