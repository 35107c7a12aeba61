"""Fall, by Peter Malmberg."""
