"""A Pleasant Evening, by Jordan Shiveley."""
