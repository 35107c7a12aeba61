"""Post-Match Interview, by James Mendez Hodes."""
