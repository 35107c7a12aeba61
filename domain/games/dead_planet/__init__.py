"""Dead Planet, by Ash McAllan."""
