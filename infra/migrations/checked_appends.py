"""Step 2: appends that must continue the log and do not block vacuum, and thorough erasure."""

from infra.database import EVENTS

_TABLES = (
    """CREATE TABLE tabletale_erasures (
        session TEXT NOT NULL, version BIGINT NOT NULL, events BIGINT NOT NULL,
        PRIMARY KEY (session, version))""",
    "CREATE TABLE tabletale_probes (filler TEXT NOT NULL)",
)

# One call stores a batch, so the lock is never held while Postgres waits for a node. The lock keeps
# the notification log in the order of its commits. A node brings its own statements for the tables
# beside the events, so releases with different tables can share this function. Their rows come as
# parameters, which Postgres leaves out of its log when a statement fails.
_APPEND = f"""
    CREATE FUNCTION tabletale_append(events json, links json, writes json)
    RETURNS void LANGUAGE plpgsql SET lock_timeout = '5s' AS $$
    DECLARE link record; write record; unpacked record;
    BEGIN
        -- Before the lock, since a long erasure's event takes a while to unpack.
        SELECT array_agg(originator_id) AS ids, array_agg(originator_version) AS versions,
               array_agg(topic) AS topics, array_agg(convert_to(state, 'UTF8')) AS states
            INTO unpacked FROM json_to_recordset(events)
            AS (originator_id text, originator_version bigint, topic text, state text);
        -- The insert's own lock, taken first so that nodes wait for a locked table side by side.
        LOCK TABLE {EVENTS} IN ROW EXCLUSIVE MODE;
        PERFORM pg_advisory_xact_lock('{EVENTS}'::regclass::oid::bigint);
        FOR link IN
            SELECT * FROM json_to_recordset(links) AS (session text, version bigint, hash text)
        LOOP
            IF (SELECT originator_version = link.version AND position(
                    convert_to(link.hash, 'UTF8') IN substr(state, length(state) - 255)) > 0
                FROM {EVENTS} WHERE originator_id = link.session
                ORDER BY originator_version DESC LIMIT 1) IS NOT TRUE
            THEN
                RAISE integrity_constraint_violation USING MESSAGE = format(
                    'session %s does not end at the given version %s', link.session, link.version);
            END IF;
        END LOOP;
        INSERT INTO {EVENTS} (originator_id, originator_version, topic, state)
            SELECT * FROM unnest(unpacked.ids, unpacked.versions, unpacked.topics, unpacked.states);
        FOR write IN SELECT * FROM json_to_recordset(writes) AS (sql text, given json) LOOP
            EXECUTE write.sql USING write.given;
        END LOOP;
    END $$"""

# Nodes of release 1 call this one. They send no hash, so only their versions are checked.
_APPEND_FOR_RELEASE_1 = f"""
    CREATE OR REPLACE FUNCTION tabletale_append(
        events json, words json, credentials json, receipts json, deletions json, heads json
    ) RETURNS void LANGUAGE plpgsql SET lock_timeout = '5s' AS $$
    BEGIN
        PERFORM tabletale_append(events, (
            SELECT json_agg(link) FROM (
                SELECT originator_id AS session, min(originator_version) - 1 AS version, '' AS hash
                FROM json_to_recordset(events) AS (originator_id text, originator_version bigint)
                GROUP BY originator_id) AS link
            WHERE version > 0), '[]');
        INSERT INTO tabletale_words
            SELECT * FROM json_populate_recordset(NULL::tabletale_words, words);
        INSERT INTO tabletale_credentials
            SELECT * FROM json_populate_recordset(NULL::tabletale_credentials, credentials);
        INSERT INTO tabletale_receipts
            SELECT * FROM json_populate_recordset(NULL::tabletale_receipts, receipts);
        IF json_array_length(deletions) > 0 THEN
            EXECUTE 'DELETE FROM tabletale_words WHERE (session, digest) IN (
                SELECT * FROM json_to_recordset($1) AS (session text, digest text))'
            USING deletions;
        END IF;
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
    *_TABLES,
    _APPEND,
    _APPEND_FOR_RELEASE_1,
    "CREATE INDEX tabletale_words_digest ON tabletale_words (session, digest)",
    # Giving a column its own type again rewrites nothing, and drops the samples already taken.
    "ALTER TABLE tabletale_words ALTER text TYPE text, ALTER salt TYPE text",
    "ALTER TABLE tabletale_words ALTER text SET STATISTICS 0, ALTER salt SET STATISTICS 0",
)

# Deleting a row makes SQLite move its neighbours between pages, and even `secure_delete` leaves
# their old copies behind, out of reach of a later erasure. Rows that are only ever appended, and
# overwritten at the same length, never move. So words lie in slots, which a deletion fills with
# zeros, and a view gives them the shape that they have on Postgres.
SQLITE = (
    *_TABLES,
    """CREATE TABLE tabletale_word_slots (
        slot INTEGER PRIMARY KEY, session TEXT NOT NULL, version BIGINT NOT NULL,
        digest TEXT NOT NULL, salt TEXT NOT NULL, text TEXT NOT NULL)""",
    "INSERT INTO tabletale_word_slots SELECT NULL, * FROM tabletale_words ORDER BY rowid",
    "DROP TABLE tabletale_words",
    "CREATE INDEX tabletale_words_version ON tabletale_word_slots (session, version)",
    "CREATE INDEX tabletale_words_digest ON tabletale_word_slots (session, digest)",
    """CREATE VIEW tabletale_words AS SELECT session, version, digest, salt, text
        FROM tabletale_word_slots WHERE typeof(salt) = 'text'""",
    """CREATE TRIGGER tabletale_words_insert INSTEAD OF INSERT ON tabletale_words BEGIN
        INSERT INTO tabletale_word_slots
        VALUES (NULL, NEW.session, NEW.version, NEW.digest, NEW.salt, NEW.text);
        END""",
    """CREATE TRIGGER tabletale_words_delete INSTEAD OF DELETE ON tabletale_words BEGIN
        UPDATE tabletale_word_slots
        SET salt = zeroblob(length(salt)), text = zeroblob(length(CAST(text AS BLOB)))
        WHERE session = OLD.session AND digest = OLD.digest;
        END""",
)
