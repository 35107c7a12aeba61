"""Counting stored sessions, and simulating new ones."""
