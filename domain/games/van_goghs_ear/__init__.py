"""Van Gogh's Ear, by Jenn Ellis and Keith Baker."""
