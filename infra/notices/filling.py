"""The rows and the statement by which a commit puts its notices into the outbox."""

from collections.abc import Iterable

from msgspec import Struct

from services import system
from services.ports import Commit


class NoticeRow(Struct):
    id: str
    type: str
    session: str
    game: str
    version: int
    created_at: int
    seat: int | None
    tenure: int | None
    app: str | None
    lapses: int


def notice_rows(commit: Commit) -> Iterable[NoticeRow]:
    for number, each in enumerate(commit.notices):
        assert commit.standing
        yield NoticeRow(
            f"msg_{each.at:011x}{number:02x}{system.random_hex()[:19]}",
            each.type,
            commit.session,
            commit.standing.game,
            each.version,
            each.at,
            each.seat,
            each.tenure,
            commit.head.app if commit.head else None,
            int(each.lapses),
        )


# A delivery for each endpoint of the app that made the session, of the seat's person, and of the
# app that named that person, whose id is the person's first twelve characters.
FILL_OUTBOX = """
    INSERT INTO tabletale_deliveries
        (endpoint, id, type, session, game, version, created_at, seat, tenure, app, lapses, due_at)
    SELECT e.id, given.*, given.created_at FROM given
    LEFT JOIN tabletale_ties AS t
        ON t.session = given.session AND t.tenure = given.tenure AND t.until IS NULL
    CROSS JOIN tabletale_endpoints AS e
    WHERE e.owner IN (given.app, t.person, substr(t.person, 1, 12))
        AND e.disabled_at IS NULL AND e.events LIKE '%' || given.type || '%'
    ON CONFLICT DO NOTHING"""
