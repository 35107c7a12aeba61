"""Distant Stars, by Laura Simpson."""
