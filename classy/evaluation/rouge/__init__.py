"""ROUGE and Nouveau-ROUGE."""

from classy.evaluation.rouge.metrics import METRICS, References

__all__ = ["METRICS", "References"]
