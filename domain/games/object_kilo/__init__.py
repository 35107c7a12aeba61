"""Object Kilo, by Jason Morningstar."""
