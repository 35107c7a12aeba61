"""To the Bitter End, by Takuma Okada."""
