"""Heartbeats, by Keith Baker and Jenn Ellis."""
