"""Creating, joining, commanding, reading and following a session."""
