"""Truth in the Mirage, by Amr Ammourazz."""
