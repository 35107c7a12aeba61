"""Step 1: the tables beside the events, and triggers that refuse any change to an event."""

from infra.database import EVENTS

_TABLES = (
    """CREATE TABLE tabletale_words (
        session TEXT NOT NULL, version BIGINT NOT NULL, digest TEXT NOT NULL,
        salt TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (session, version, digest))""",
    """CREATE TABLE tabletale_credentials (
        hash TEXT PRIMARY KEY, kind TEXT NOT NULL, session TEXT NOT NULL,
        holder BIGINT NOT NULL)""",
    """CREATE TABLE tabletale_receipts (
        hash TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, session TEXT NOT NULL,
        first_version BIGINT NOT NULL, last_version BIGINT NOT NULL, nonce TEXT,
        expires_at BIGINT)""",
    """CREATE INDEX tabletale_receipts_expiry ON tabletale_receipts (expires_at)
        WHERE expires_at IS NOT NULL""",
    """CREATE TABLE tabletale_heads (
        session TEXT PRIMARY KEY, game TEXT NOT NULL, app TEXT, status TEXT NOT NULL,
        version BIGINT NOT NULL, waiting_on TEXT NOT NULL, due_at BIGINT,
        position BIGINT NOT NULL)""",
    "CREATE INDEX tabletale_heads_due ON tabletale_heads (due_at) WHERE due_at IS NOT NULL",
    "CREATE INDEX tabletale_heads_app ON tabletale_heads (app, position) WHERE app IS NOT NULL",
    """CREATE TABLE tabletale_keys (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE,
        created_at BIGINT NOT NULL, revoked_at BIGINT)""",
)

_APPEND = f"""
    CREATE FUNCTION tabletale_append(
        events json, words json, credentials json, receipts json, deletions json, heads json
    ) RETURNS void LANGUAGE plpgsql SET lock_timeout = '5s' AS $$
    DECLARE gone record;
    BEGIN
        LOCK TABLE {EVENTS} IN EXCLUSIVE MODE;
        INSERT INTO {EVENTS} (originator_id, originator_version, topic, state)
            SELECT originator_id, originator_version, topic, convert_to(state, 'UTF8')
            FROM json_to_recordset(events)
            AS (originator_id text, originator_version bigint, topic text, state text);
        INSERT INTO tabletale_words
            SELECT * FROM json_populate_recordset(NULL::tabletale_words, words);
        INSERT INTO tabletale_credentials
            SELECT * FROM json_populate_recordset(NULL::tabletale_credentials, credentials);
        INSERT INTO tabletale_receipts
            SELECT * FROM json_populate_recordset(NULL::tabletale_receipts, receipts);
        FOR gone IN SELECT * FROM json_to_recordset(deletions) AS (session text, digest text) LOOP
            DELETE FROM tabletale_words WHERE session = gone.session AND digest = gone.digest;
        END LOOP;
        INSERT INTO tabletale_heads
            SELECT session, game, app, status, version, waiting_on, due_at, (
                SELECT notification_id FROM {EVENTS}
                WHERE originator_id = head.session AND originator_version = head.version)
            FROM json_populate_recordset(NULL::tabletale_heads, heads) AS head
            ON CONFLICT (session) DO UPDATE SET
                status = excluded.status, version = excluded.version, due_at = excluded.due_at,
                waiting_on = excluded.waiting_on, position = excluded.position;
    END $$"""

POSTGRES = (
    _APPEND,
    f"""CREATE FUNCTION {EVENTS}_refuse() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$""",
    f"""CREATE TRIGGER {EVENTS}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {EVENTS}
        FOR EACH STATEMENT EXECUTE FUNCTION {EVENTS}_refuse()""",
    *_TABLES,
)

SQLITE = (
    *(
        f"""CREATE TRIGGER {EVENTS}_no_{change} BEFORE {change} ON {EVENTS}
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"""
        for change in ("update", "delete")
    ),
    # REPLACE deletes without firing a delete trigger.
    f"""CREATE TRIGGER {EVENTS}_no_replace BEFORE INSERT ON {EVENTS}
        WHEN EXISTS (SELECT 1 FROM {EVENTS} WHERE originator_id = NEW.originator_id
                     AND originator_version = NEW.originator_version)
        BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    *_TABLES,
)
