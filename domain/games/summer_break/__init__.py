"""Summer Break!, by Joey Barranco."""
