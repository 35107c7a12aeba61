"""The stored log: its records, its writer, its cache, idempotency and export."""
