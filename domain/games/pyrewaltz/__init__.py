"""Pyrewaltz, by Soup."""
