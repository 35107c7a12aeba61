"""Doomed Stars, by Adira Slattery."""
