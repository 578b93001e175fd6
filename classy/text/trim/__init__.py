"""Shorter forms of a sentence that claim what it claims, by patterns alone."""

from classy.text.trim.connectives import connective_cuts
from classy.text.trim.cuts import apply_cuts, mask_quotations
from classy.text.trim.rules import load_rules


def trimmed_forms(text: str, language: str) -> list[str]:
    """The distinct safe shorter forms of one tidied sentence, longest first."""
    rules = load_rules(language)
    masked = mask_quotations(text)
    if not rules or not masked:
        return []
    cuts = connective_cuts(masked, rules)
    return [apply_cuts(text, cuts)] if cuts else []
