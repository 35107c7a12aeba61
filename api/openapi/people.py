"""The routes for people, and for what surrounds play."""

from api.openapi.operation import LAST_EVENT_ID, Operation
from api.rest import queries
from api.rest.people import CookieHolder, DevicePage, MyTablePage
from api.rest.reading import AnswerPage
from services.access.people import CodeForDevice, Me, NewName, NewPerson, SignedIn
from services.access.ties import SeatToAdopt
from services.sessions.invitations import Codes, CodesRequest, Invitation, InvitationRequest
from services.sessions.listing import MyTable
from services.sessions.rematch import RematchRequest
from services.sessions.seating import Joined

_SESSION = "/v1/games/{game}/sessions/{id}"

PEOPLE = [
    Operation(
        id="createPerson",
        method="post",
        path="/v1/people",
        tag="people",
        description="Make a person, or sign another device in with a code.",
        body=NewPerson,
        status=201,
        reply=SignedIn,
        problems=(404,),
    ),
    Operation(
        id="getMe",
        path="/v1/me",
        tag="people",
        description="Read who the caller is.",
        access="person",
        reply=Me,
    ),
    Operation(
        id="renameMe",
        method="post",
        path="/v1/me",
        tag="people",
        description="Change the name that is suggested at new tables.",
        access="person",
        body=NewName,
        reply=Me,
    ),
    Operation(
        id="deleteMe",
        method="delete",
        path="/v1/me",
        tag="people",
        description=(
            "Delete the person. They leave every table, their words are erased everywhere, and"
            " their tokens end."
        ),
        access="person",
        status=204,
        problems=(409,),
    ),
    Operation(
        id="readCookie",
        path="/v1/me/cookie",
        tag="people",
        description=(
            "Ask whose cookie this browser has, if any, and renew it. Send `Tabletale-Cookie`."
        ),
        reply=CookieHolder,
        problems=(422,),
    ),
    Operation(
        id="setCookie",
        method="post",
        path="/v1/me/cookie",
        tag="people",
        description=(
            "Keep this token in an HttpOnly cookie. It counts only for same-origin requests with"
            " the header `Tabletale-Cookie`."
        ),
        access="person",
        status=204,
    ),
    Operation(
        id="adoptSeat",
        method="post",
        path="/v1/me/seats",
        tag="people",
        description="Make a seat that has no person the caller's.",
        access="person",
        body=SeatToAdopt,
        reply=MyTable,
        problems=(404, 409),
    ),
    Operation(
        id="listMySessions",
        path="/v1/me/sessions",
        tag="people",
        description="List the caller's tables, latest first.",
        access="person",
        query=queries.MyTablesQuery,
        reply=MyTablePage,
    ),
    Operation(
        id="streamMySessions",
        path="/v1/me/stream",
        tag="people",
        description="Follow the caller's tables as they change.",
        access="person",
        query=queries.MyStreamQuery,
        headers=(LAST_EVENT_ID,),
        stream_of=MyTable,
    ),
    Operation(
        id="addDevice",
        method="post",
        path="/v1/me/devices",
        tag="people",
        description="Make a code that signs another device in. It is good once, for ten minutes.",
        access="person",
        status=201,
        reply=CodeForDevice,
        problems=(409,),
    ),
    Operation(
        id="listDevices",
        path="/v1/me/devices",
        tag="people",
        description="List the devices that are signed in.",
        access="person",
        reply=DevicePage,
    ),
    Operation(
        id="signOutDevice",
        method="delete",
        path="/v1/me/devices/{device}",
        tag="people",
        description="Sign a device out, on every node.",
        access="person",
        status=204,
    ),
    Operation(
        id="getInvitation",
        path="/v1/invitations/{code}",
        tag="sessions",
        description="See what a code is for, before giving a name. A wrong one counts as a guess.",
        access="key_optional",
        reply=Invitation,
        problems=(409,),
    ),
    Operation(
        id="lookUpInvitation",
        method="post",
        path="/v1/invitations",
        tag="sessions",
        description="See what a code is for, with the code in the body, where no proxy logs it.",
        access="key_optional",
        body=InvitationRequest,
        reply=Invitation,
        problems=(404, 409),
    ),
]


def table_operations(games: tuple[str, ...]) -> list[Operation]:
    return [
        Operation(
            id="makeCodes",
            method="post",
            path=f"{_SESSION}/codes",
            tag="sessions",
            description="Get fresh join and watch codes, as the host.",
            access="session",
            body=CodesRequest,
            body_is_optional=True,
            status=201,
            reply=Codes,
            games=games,
        ),
        Operation(
            id="askForRematch",
            method="post",
            path=f"{_SESSION}/rematch",
            tag="sessions",
            description=(
                "Play again. The first seat to ask opens the next table, with the same options,"
                " pace, lines and veils, and each later one is seated there."
            ),
            access="session",
            body=RematchRequest,
            body_is_optional=True,
            status=201,
            reply=Joined,
            problems=(409,),
            games=games,
        ),
        Operation(
            id="getRematch",
            path=f"{_SESSION}/rematch",
            tag="sessions",
            description="See what the next table is for, before joining it. 404 if none is open.",
            access="session",
            reply=Invitation,
            problems=(409,),
            games=games,
        ),
        Operation(
            id="listOwnAnswers",
            path=f"{_SESSION}/answers",
            tag="sessions",
            description="List what the caller wrote in one event, and the questions, for `amend`.",
            access="session",
            query=queries.AnswersQuery,
            reply=AnswerPage,
            games=games,
        ),
        Operation(
            id="noteTyping",
            method="post",
            path=f"{_SESSION}/typing",
            tag="sessions",
            description=(
                "Say that the player is typing. For ten times their pace, bots leave alone any"
                " move that a person could make."
            ),
            access="session",
            status=204,
            games=games,
        ),
    ]
