"""The ports of `services.notices`: endpoints and the outbox in SQL, and an HTTP client."""
