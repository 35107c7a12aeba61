"""Gnomesteaders, by Drew Mierzejewski."""
