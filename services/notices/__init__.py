"""Telling apps and people that a table needs them: one outbox, sent as webhooks and Web Push."""
