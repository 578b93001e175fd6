from classy.evaluation.inputs.nist import earlier_sets, model_references

__all__ = ["earlier_sets", "model_references"]
