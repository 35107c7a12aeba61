"""Event Planning in Zero G, by Jenn Martin."""
