"""The Agony of Elves, by Levon Jihanian."""
