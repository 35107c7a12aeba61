"""Work that is done with nobody connected."""
