"""Work that grows with a session, done so that no other table waits for it."""
