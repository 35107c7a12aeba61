"""The checks, a file to a subject. Every check in this folder is run on every game."""
