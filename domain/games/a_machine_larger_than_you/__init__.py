"""A Machine Larger Than You, by Brandon O'Brien."""
