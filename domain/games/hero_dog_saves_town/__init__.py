"""Hero Dog Saves Town, by Alex Roberts."""
