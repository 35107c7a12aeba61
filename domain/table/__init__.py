"""What every session has, whatever its game: seats, lifecycle, safety, rewind and erasure."""
