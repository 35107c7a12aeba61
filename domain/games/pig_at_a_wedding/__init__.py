"""Pig at a Wedding, by Grant Howitt."""
