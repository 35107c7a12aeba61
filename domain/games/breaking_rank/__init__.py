"""Breaking Rank, by Nell Raban."""
