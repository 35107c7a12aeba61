"""On All Frequencies, by Nathan Blades."""
