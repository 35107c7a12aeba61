"""A seat's situation as plain text, for a language model or anyone else who reads."""
