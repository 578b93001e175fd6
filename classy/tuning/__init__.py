"""Fitting weights to human summaries."""
