"""The engine of `follow`: a reader's history, and what is new to it."""
