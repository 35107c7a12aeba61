"""The `tabletale` program."""
