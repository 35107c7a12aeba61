"""Break Room, by Alyson Grauer."""
