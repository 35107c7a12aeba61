"""The ways in: REST, the command line and the web table."""
