"""People, their devices, their ties to seats, and how every session stands."""

SQLITE = (
    """CREATE TABLE tabletale_devices (
        hash TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, person TEXT NOT NULL, label TEXT,
        created_at BIGINT NOT NULL)""",
    "CREATE INDEX tabletale_devices_person ON tabletale_devices (person)",
    """CREATE TABLE tabletale_device_codes (
        hash TEXT PRIMARY KEY, person TEXT NOT NULL, expires_at BIGINT NOT NULL)""",
    "CREATE INDEX tabletale_device_codes_person ON tabletale_device_codes (person)",
    "CREATE TABLE tabletale_revocations (id INTEGER PRIMARY KEY, total BIGINT NOT NULL)",
    """CREATE TABLE tabletale_ties (
        person TEXT NOT NULL, session TEXT NOT NULL, tenure BIGINT NOT NULL,
        since BIGINT NOT NULL, made_at BIGINT NOT NULL, until BIGINT,
        PRIMARY KEY (session, tenure, since))""",
    "CREATE INDEX tabletale_ties_person ON tabletale_ties (person, session, tenure, until)",
    "CREATE INDEX tabletale_ties_made ON tabletale_ties (made_at)",
    # Only its key has an index, so that Postgres can rewrite a row in place at every command.
    """CREATE TABLE tabletale_standings (
        session TEXT PRIMARY KEY, game TEXT NOT NULL, status TEXT NOT NULL,
        version BIGINT NOT NULL, updated_at BIGINT NOT NULL, title TEXT, seats TEXT NOT NULL,
        tenures TEXT NOT NULL, asked TEXT NOT NULL, position BIGINT NOT NULL)""",
    "CREATE TABLE tabletale_typing (session TEXT PRIMARY KEY, until BIGINT NOT NULL)",
    "CREATE INDEX tabletale_credentials_session ON tabletale_credentials (session, kind)",
)

# A sample of what people call their devices would outlive them in `pg_stats`.
POSTGRES = (*SQLITE, "ALTER TABLE tabletale_devices ALTER label SET STATISTICS 0")
