"""Swords by Starlight, by Anna Anthropy."""
