"""Unkindness, by James D'Amato."""
