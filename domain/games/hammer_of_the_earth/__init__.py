"""Hammer of the Earth, by Ben Meredith, Sasha Sienna, Jonathan Sims and Anil Godigamuwe."""
