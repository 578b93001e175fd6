"""Scores against human summaries, and their significance."""
