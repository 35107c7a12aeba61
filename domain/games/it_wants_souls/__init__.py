"""It Wants Souls, by Quinn Murphy."""
