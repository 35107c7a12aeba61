"""Tales from the Corner Coven, by Jonaya Kemper."""
