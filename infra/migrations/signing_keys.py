"""The keys that sign receipts."""

POSTGRES = SQLITE = (
    """CREATE TABLE tabletale_signing_keys (
        id TEXT PRIMARY KEY, public_key TEXT NOT NULL, private_key TEXT,
        created_at BIGINT NOT NULL)""",
    # Nodes that start together each make a key, and this lets one of them win.
    """CREATE UNIQUE INDEX tabletale_signing_keys_one_private
        ON tabletale_signing_keys ((private_key IS NOT NULL)) WHERE private_key IS NOT NULL""",
)
