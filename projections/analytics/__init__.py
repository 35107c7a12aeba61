"""Figures across many sessions: each adds to a tally of counters, and a report reads the sums."""
