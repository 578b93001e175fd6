"""Confidence intervals and tests of significance."""
