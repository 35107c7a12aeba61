"""The ports, on eventsourcing (Postgres, SQLite), Redis and memory."""
