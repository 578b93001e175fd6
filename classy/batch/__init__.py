"""The engine of `run`."""
