"""A Model Context Protocol server for AI assistants to play through. It is a client of the API."""
