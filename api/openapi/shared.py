"""The routes that are the same for every game."""

from typing import Any

from api.openapi.games import EventPage
from api.openapi.notices import NOTICES
from api.openapi.operation import IF_NONE_MATCH, LAST_EVENT_ID, Operation
from api.openapi.people import PEOPLE, table_operations
from api.rest import queries
from api.rest.analytics_queries import AnalyticsQuery, OverviewQuery, RowsQuery, SimulationQuery
from api.rest.apps import SessionPage
from api.rest.catalogue import GameDetail, GameList
from api.rest.operations import Health
from projections.analytics.report import AnalyticsOverview, GameAnalytics
from projections.analytics.row_files import SessionRows
from projections.events import ToldEvent
from projections.recap import Recap, Story
from projections.view import View
from services.audit import AuditReport
from services.audit.receipts import KeySet, ReceiptReply
from services.log.export import Export
from services.sessions.listing import SessionSummary
from services.sessions.seating import Joined, JoinRequest

_SESSION = "/v1/games/{game}/sessions/{id}"
_PUBLISHED = "/v1/published/{link}"
_RECAP_MEDIA = ("text/markdown", "text/html", "application/epub+zip")


def shared_operations(slugs: list[str]) -> list[Operation]:
    games = ("fall",) if "fall" in slugs else tuple(slugs)
    return [
        Operation(
            id="listGames",
            path="/v1/games",
            tag="catalogue",
            description="List the games.",
            query=queries.GameFilter,
            reply=GameList,
        ),
        Operation(
            id="describeGame",
            path="/v1/games/{game}",
            tag="catalogue",
            description="Read how a game is played here, with its rulings and options.",
            reply=GameDetail,
            games=games,
        ),
        Operation(
            id="getGameOpenapi",
            path="/v1/games/{game}/openapi.json",
            tag="catalogue",
            description="Get this document for one game alone.",
            reply=dict[str, Any],
            games=games,
        ),
        Operation(
            id="joinSession",
            method="post",
            path="/v1/join",
            tag="sessions",
            description="Join a table by its code. A watch code gives no seat.",
            access="key_optional",
            body=JoinRequest,
            status=201,
            reply=Joined,
            problems=(404, 409),
        ),
        # A game's own operation is JSON alone, so that a generated client's view has one type.
        Operation(
            id="getView",
            path=_SESSION,
            tag="sessions",
            description="View a session of any game, as JSON or as text.",
            access="session",
            query=queries.ViewQuery,
            headers=(IF_NONE_MATCH,),
            reply=View,
            other_media=("text/plain",),
            problems=(409,),
            games=games,
        ),
        Operation(
            id="streamEvents",
            path=f"{_SESSION}/stream",
            tag="sessions",
            description="Follow the caller's events live. Each one's id is its version.",
            access="session",
            query=queries.EventStreamQuery,
            headers=(LAST_EVENT_ID,),
            stream_of=ToldEvent,
            games=games,
        ),
        Operation(
            id="getRecap",
            path=f"{_SESSION}/recap",
            tag="sessions",
            description="Read the story so far, as the caller may know it.",
            access="session",
            query=queries.RecapQuery,
            reply=Recap,
            other_reply=Story,
            other_media=_RECAP_MEDIA,
            problems=(409,),
            games=games,
        ),
        Operation(
            id="exportSession",
            path=f"{_SESSION}/export",
            tag="sessions",
            description="Export the whole log. It is for seats, after the end.",
            access="session",
            reply=Export,
            problems=(409,),
            games=games,
        ),
        Operation(
            id="auditSession",
            path=f"{_SESSION}/audit",
            tag="sessions",
            description="Audit the stored log. It is for seats, after the end.",
            access="session",
            reply=AuditReport,
            problems=(409,),
            games=games,
        ),
        Operation(
            id="getReceipt",
            path=f"{_SESSION}/receipt",
            tag="sessions",
            description="Get a signed receipt for the log as it stands. Keep it for an audit.",
            access="session",
            reply=ReceiptReply,
            games=games,
        ),
        Operation(
            id="getSigningKeys",
            path="/.well-known/jwks.json",
            tag="operations",
            description="List the keys that check receipts.",
            reply=KeySet,
            problems=(422,),
        ),
        Operation(
            id="getPublishedReceipt",
            path=f"{_PUBLISHED}/receipt",
            tag="published",
            description="Get a signed receipt for a published game's log.",
            reply=ReceiptReply,
            problems=(422,),
        ),
        Operation(
            id="getPublishedRecap",
            path=_PUBLISHED,
            tag="published",
            description="Read a published story. It needs no token.",
            query=queries.PublishedRecapQuery,
            reply=Recap,
            other_reply=Story,
            other_media=_RECAP_MEDIA,
        ),
        Operation(
            id="getPublishedView",
            path=f"{_PUBLISHED}/view",
            tag="published",
            description="Replay a published game. It has no secrets and no safety signals.",
            query=queries.PublishedViewQuery,
            reply=View,
        ),
        Operation(
            id="listPublishedEvents",
            path=f"{_PUBLISHED}/events",
            tag="published",
            description="List a published game's events.",
            query=queries.PublishedEventsQuery,
            reply=EventPage,
        ),
        *PEOPLE,
        *NOTICES,
        *table_operations(games),
        Operation(
            id="listSessions",
            path="/v1/sessions",
            tag="apps",
            description="List the sessions that an app key created.",
            access="key",
            query=queries.SessionsQuery,
            reply=SessionPage,
        ),
        Operation(
            id="streamSessions",
            path="/v1/stream",
            tag="apps",
            description="Follow all of an app key's sessions. Each event is one's standing.",
            access="key",
            query=queries.StreamQuery,
            headers=(LAST_EVENT_ID,),
            stream_of=SessionSummary,
        ),
        Operation(
            id="listAnalytics",
            path="/v1/analytics/games",
            tag="analytics",
            description="Count every game's sessions and outcomes.",
            access="key_optional",
            query=OverviewQuery,
            reply=AnalyticsOverview,
            other_media=("text/csv",),
        ),
        Operation(
            id="getAnalytics",
            path="/v1/analytics/games/{game}",
            tag="analytics",
            description="Read one game's outcomes, length, measures and fairness."
            " `option.NAME=VALUE` filters by an option.",
            access="key_optional",
            query=AnalyticsQuery,
            reply=GameAnalytics,
            other_media=("text/csv",),
            games=games,
        ),
        Operation(
            id="listAnalyticsRows",
            path="/v1/analytics/games/{game}/sessions",
            tag="analytics",
            description="Read a row for each ended session."
            " `option.NAME=VALUE` filters by an option.",
            access="key_optional",
            query=RowsQuery,
            reply=SessionRows,
            other_media=("text/csv", "application/vnd.apache.parquet"),
            games=games,
        ),
        Operation(
            id="getSimulation",
            path="/v1/analytics/games/{game}/simulation",
            tag="analytics",
            description="Read the figures of games that bots play in memory."
            " Ask again until `sessions` is 100.",
            access="key_optional",
            query=SimulationQuery,
            reply=GameAnalytics,
            games=games,
        ),
        Operation(
            id="getHealth",
            path="/healthz",
            tag="operations",
            description="Check that the process is alive.",
            reply=Health,
        ),
        Operation(
            id="getReadiness",
            path="/readyz",
            tag="operations",
            description="Check that this node can serve. It fails while the database is down.",
            reply=Health,
        ),
        Operation(
            id="getMetrics",
            path="/metrics",
            tag="operations",
            description="Read the Prometheus metrics.",
            access="key_optional",
            other_media=("text/plain",),
        ),
        Operation(
            id="getOpenapi",
            path="/openapi.json",
            tag="operations",
            description="Get this document for every game.",
            reply=dict[str, Any],
        ),
    ]
