from classy.evaluation.rouge.nouveau import nouveau_rouge

__all__ = ["nouveau_rouge"]
