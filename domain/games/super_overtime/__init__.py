"""Super Overtime, by Omari Akil."""
