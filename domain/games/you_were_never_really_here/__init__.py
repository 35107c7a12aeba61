"""You Were Never Really Here, by Ben Chong."""
