"""Broken Swords and Twisted Trails, by Brandon Leon-Gambetta."""
