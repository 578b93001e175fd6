"""Shorter forms of a sentence that claim what it claims, by patterns alone."""

import re
from itertools import combinations

from classy.text.trim.ages import age_cuts
from classy.text.trim.asides import aside_cuts
from classy.text.trim.attribution import find_attribution
from classy.text.trim.clause import Clause
from classy.text.trim.commas import phrase_cuts
from classy.text.trim.connectives import connective_cuts
from classy.text.trim.cuts import QUOTED, Cut, apply_cuts, mask_quotations
from classy.text.trim.rules import Rules, load_rules
from classy.text.trim.speech import fluent, may_be_spoken

_MOST_FORMS = 6
# The guards read the rest of the sentence for each cut. Leaving longer run-ons their phrases keeps the time linear.
_LONGEST_PARSED = 1000
_SHORTEST_FORM = 3
# Commas on either side of these belong to different clauses.
_CLAUSE_BREAK = re.compile(r"[;:—–-](?:(?<=[;—])|(?<=:) |(?<=--)|(?<= [-–]) )")


def trimmed_forms(text: str, language: str) -> list[str]:
    """The distinct safe shorter forms of one tidied sentence, longest first; the last has every cut.

    No form keeps a connective or a filler. The list is empty if nothing can go or the language has no rules.
    """
    rules = load_rules(language)
    masked = mask_quotations(text) if rules else None
    if not masked:
        return []
    plain = text
    tokens = masked.split(" ")
    if may_be_spoken(tokens, rules) and (plain := fluent(text, masked, rules)) is not text:
        masked = mask_quotations(plain) or ""
        tokens = masked.split(" ")
    if cuts := connective_cuts(masked, tokens, rules):
        plain = apply_cuts(plain, cuts)
        masked = mask_quotations(plain)
    if not masked:
        return []
    forms = [] if plain is text else [plain]
    if len(plain) <= _LONGEST_PARSED and (choices := _optional_cuts(plain, masked, tokens, rules)):
        forms += _combine(plain, choices)
    return forms


def _optional_cuts(text: str, masked: str, tokens: list[str], rules: Rules) -> list[list[Cut]]:
    """Groups of cuts that can each be made or not. Ages and asides, being short, go together."""
    small, outline = aside_cuts(masked, rules)
    large: list[Cut] = []
    has_full_stop = masked[-1] == "."
    # Any other sentence may be a heading, a question or unfinished.
    if (has_full_stop or masked[-1] == QUOTED[-1]) and "(" not in outline and " ," not in masked:
        end = len(masked) - has_full_stop
        if has_full_stop and not rules.attribution_tokens.isdisjoint(tokens):
            end, attribution = find_attribution(masked, outline, rules)
            large += [attribution] if attribution else []
        outline = outline[:end]
        if ", " in outline and all((clause := Clause(text, masked, outline, rules)).parts):
            small += age_cuts(clause)
            if not (pause := _CLAUSE_BREAK.search(outline)):
                large += phrase_cuts(clause)
            elif ", " in (first := outline[: pause.start()]) and all(
                (clause := Clause(text, masked, first, rules)).parts
            ):
                large += [cut for cut in phrase_cuts(clause) if cut.end < len(first)]
    return [[cut] for cut in large] + ([small] if small else [])


def _combine(text: str, choices: list[list[Cut]]) -> list[str]:
    """The form with every cut and, as room allows, those with one group and with two."""
    shortest = apply_cuts(text, [cut for group in choices for cut in group])
    if shortest.count(" ") < _SHORTEST_FORM - 1:
        return []
    forms = {shortest: None}
    for size in range(1, min(len(choices), 3)):
        for groups in combinations(choices, size):
            if len(forms) < _MOST_FORMS - 1:
                forms[apply_cuts(text, [cut for group in groups for cut in group])] = None
    return sorted(forms, key=len, reverse=True)
