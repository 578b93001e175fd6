"""The Python functions, a module per command."""
