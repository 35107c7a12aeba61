"""Wild Rovers, by Shanna Germain."""
