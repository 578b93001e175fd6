"""Pyramids: as people annotated them, and matched by a fitted model."""
