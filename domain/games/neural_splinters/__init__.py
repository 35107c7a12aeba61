"""Neural Splinters, by Pidj Sorensen."""
