"""Lycantree, by Brie Beau Sheldon."""
