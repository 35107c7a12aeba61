"""Pure rules: no clock, no storage and no chance but what is handed in."""
