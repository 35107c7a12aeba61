"""Looking for leaks: change a secret, and nothing may change for those who do not know it."""
