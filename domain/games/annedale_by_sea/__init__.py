"""Annedale-by-Sea, by Jay Dragon."""
