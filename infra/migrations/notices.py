"""Webhooks and push subscriptions, the outbox that feeds them, and the key that signs pushes."""

POSTGRES = SQLITE = (
    """CREATE TABLE tabletale_endpoints (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, device TEXT, url TEXT NOT NULL,
        secret TEXT NOT NULL, events TEXT NOT NULL, created_at BIGINT NOT NULL,
        failing_since BIGINT, failures BIGINT NOT NULL, disabled_at BIGINT,
        disabled_reason TEXT)""",
    "CREATE INDEX tabletale_endpoints_owner ON tabletale_endpoints (owner)",
    """CREATE TABLE tabletale_deliveries (
        endpoint TEXT NOT NULL, id TEXT NOT NULL, type TEXT NOT NULL, session TEXT NOT NULL,
        game TEXT NOT NULL, version BIGINT NOT NULL, created_at BIGINT NOT NULL, seat BIGINT,
        tenure BIGINT, app TEXT, lapses BIGINT NOT NULL, due_at BIGINT,
        status TEXT NOT NULL DEFAULT 'pending', tries BIGINT NOT NULL DEFAULT 0, claim TEXT,
        tried_at BIGINT, reply_status BIGINT, failure TEXT, PRIMARY KEY (endpoint, id))""",
    """CREATE INDEX tabletale_deliveries_due ON tabletale_deliveries (endpoint, due_at)
        WHERE due_at IS NOT NULL""",
    """CREATE INDEX tabletale_deliveries_finished ON tabletale_deliveries (created_at)
        WHERE due_at IS NULL""",
    "CREATE TABLE tabletale_push_key (id INTEGER PRIMARY KEY, private_key TEXT NOT NULL)",
)
