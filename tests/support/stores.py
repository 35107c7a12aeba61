"""Looking into a server's database from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
from psycopg.conninfo import make_conninfo


def url_of(server):
    """Here a server may also be given as its database's URL."""
    return server if isinstance(server, str) else server.settings["database_url"]


def connect(server):
    url = url_of(server)
    if url.startswith("sqlite"):
        return sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)
    return psycopg.connect(url, autocommit=True, client_encoding="UTF8")


def sql(server, statement):
    with closing(connect(server)) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def past_any_pooler(server):
    """The address for `pg_dump` and `pg_restore`, which would spoil a pooler's connections."""
    [(port,)] = sql(server, "SELECT inet_server_port()")
    return make_conninfo(url_of(server), port=port)


def everything_stored(server):
    """SQLite's very files, or every row in Postgres."""
    url = url_of(server)
    if url.startswith("sqlite"):
        path = Path(url.removeprefix("sqlite:///"))
        return b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))
    tables = sql(server, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    cells = (
        cell for (name,) in tables for row in sql(server, f"SELECT * FROM {name}") for cell in row
    )
    return b"\n".join(cell if isinstance(cell, bytes) else str(cell).encode() for cell in cells)


def lose_events(server, where):
    """Deletes events behind the back of the triggers that forbid it."""
    delete = f"DELETE FROM tabletale_events WHERE {where}"
    if url_of(server).startswith("sqlite"):
        sql(server, "DROP TRIGGER IF EXISTS tabletale_events_no_delete")
        sql(server, delete)
    else:
        sql(server, f"SET LOCAL session_replication_role = replica; {delete}")
