"""The baseline: a Litestar handler that inserts a command's rows with psycopg, and no more."""

import os
import sys

import uvicorn
from litestar import Litestar, Request, post
from psycopg_pool import AsyncConnectionPool

TABLE = """CREATE TABLE IF NOT EXISTS bare_events (
    originator_id text, originator_version bigint, topic text, state bytea,
    notification_id bigserial UNIQUE, PRIMARY KEY (originator_id, originator_version))"""
INSERT = """INSERT INTO bare_events (originator_id, originator_version, topic, state)
    SELECT %s, version, 'fall.CardDrawn', %s FROM generate_series(%s::int, %s::int) AS version"""

url, port, row_bytes = sys.argv[1:]
row = os.urandom(int(row_bytes))
pool = AsyncConnectionPool(url, min_size=8, open=False, kwargs={"autocommit": True})


@post("/{session:str}/{first:int}/{last:int}", status_code=200)
async def insert(request: Request) -> bytes:
    await request.body()
    path = request.path_params
    async with pool.connection() as connection:
        await connection.execute(INSERT, (path["session"], row, path["first"], path["last"]))
    return b"{}"


async def prepare():
    await pool.open()
    async with pool.connection() as connection:
        await connection.execute(TABLE)


async def finish():
    await pool.close()


app = Litestar([insert], on_startup=[prepare], on_shutdown=[finish], openapi_config=None)
uvicorn.run(app, host="127.0.0.1", port=int(port), access_log=False, log_level="error")
