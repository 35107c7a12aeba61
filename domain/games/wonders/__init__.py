"""Wonders, by Alex Flanigan."""
