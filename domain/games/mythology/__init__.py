"""Mythology, by Sasha Sienna and Jonathan Sims."""
