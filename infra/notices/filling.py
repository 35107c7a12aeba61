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
# For a join Postgres would read every tie. DISTINCT keeps it from running the subquery thrice.
FILL_OUTBOX = """
    INSERT INTO tabletale_deliveries
        (endpoint, id, type, session, game, version, created_at, seat, tenure, app, lapses, due_at)
    SELECT e.id, n.id, type, session, game, version, n.created_at, seat, tenure, app, lapses,
        n.created_at
    FROM (
        SELECT DISTINCT given.*, (
            SELECT person FROM tabletale_ties AS t
            WHERE t.session = given.session AND t.tenure = given.tenure AND t.until IS NULL LIMIT 1
        ) AS person FROM given) AS n
    CROSS JOIN tabletale_endpoints AS e
    WHERE e.owner IN (app, person, substr(person, 1, 12))
        AND e.disabled_at IS NULL AND e.events LIKE '%' || type || '%'
    ON CONFLICT DO NOTHING"""
