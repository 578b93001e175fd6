"""Shorter forms of a sentence that claim what it claims, by patterns alone."""

import re
from collections.abc import Callable, Iterable
from itertools import combinations

from classy.language.tokens import written_words
from classy.text.trim.ages import age_cuts
from classy.text.trim.asides import aside_cuts
from classy.text.trim.attribution import attribution_cuts, may_be_routine
from classy.text.trim.clause import Clause
from classy.text.trim.connectives import Connectives, connective_cuts
from classy.text.trim.cuts import QUOTED, Cut, apply_cuts, mask_quotations
from classy.text.trim.guards import Guards, tells_the_same
from classy.text.trim.phrases import PhraseRules, phrase_cuts
from classy.text.trim.roles import may_give_role
from classy.text.trim.speech import Speech, fluent, may_be_spoken

# Given some words in a row and a statement: the sentences of other sources that hold the first and state the second.
Witnesses = Callable[[str, str], Iterable[str]]

_MOST_FORMS = 6
# The guards read the rest of the sentence for each cut. Leaving longer run-ons their phrases keeps the time linear.
_LONGEST_PARSED = 1000
_SHORTEST_FORM = 3
# Commas on either side of these belong to different clauses.
_CLAUSE_BREAK = re.compile(r"[;:—–-](?:(?<=[;—])|(?<=:) |(?<=--)|(?<= [-–]) )")
# An age, or a conversion.
_FIGURE_SET_OFF = re.compile(r", (?:[a-z]+ )?\d\d\b(?![\d.,]\d)|\([^()\d]{0,20}\d")


def trimmed_forms(text: str, language: str, bold: bool = False, witnesses: Witnesses | None = None) -> list[str]:
    """The distinct shorter forms of one tidied sentence, longest first; the last has every cut.

    Closed kinds go, and what `witnesses` leave out. With `bold`, so does any phrase in which no guard finds a
    qualification. No form keeps a connective or a filler. A language without rules gives no forms.
    """
    connectives, speech = Connectives.of(language), Speech.of(language)
    masked = mask_quotations(text) if connectives.lead_conjunction else None
    if not masked:
        return []
    plain, tokens = text, masked.split(" ")
    if may_be_spoken(tokens, speech) and (plain := fluent(text, masked, speech)) is not text:
        masked = mask_quotations(plain) or ""
        tokens = masked.split(" ")
    if cuts := connective_cuts(masked, tokens, connectives, bold):
        plain = apply_cuts(plain, cuts)
        masked = mask_quotations(plain)
    if not masked:
        return []
    forms = [] if plain is text else [plain]
    if len(plain) <= _LONGEST_PARSED and (cuts := _optional_cuts(plain, masked, language, bold or bool(witnesses))):
        if not bold:
            core = apply_cuts(plain, cuts)
            cuts = [cut for cut in cuts if cut.is_safe or _is_left_out(plain, cut, core, language, witnesses)]
        forms += _combine(plain, cuts)
    return forms


def _optional_cuts(text: str, masked: str, language: str, open_kinds: bool) -> list[Cut]:
    """The cuts that can each be made or not. Without `open_kinds`, the search for unsafe ones may be skipped."""
    rules, words = PhraseRules.of(language), masked[:-1].lower().replace(",", " ").split()
    has_source = may_be_routine(words, language)
    open_kinds = open_kinds or may_give_role(masked, words, rules)
    if not (open_kinds or has_source or _FIGURE_SET_OFF.search(masked)):
        return []
    cuts, outline = aside_cuts(masked, language)
    # Any other sentence may be a heading, a question or unfinished.
    if masked[-1] not in (".", QUOTED[-1]) or "(" in outline or " ," in masked:
        return cuts
    end = len(masked) - (masked[-1] == ".")
    if masked[-1] == "." and (has_source or open_kinds):
        end, attribution = attribution_cuts(masked, outline, language)
        cuts += attribution
    outline = outline[:end]
    if ", " not in outline or not all((clause := Clause(text, masked, outline, rules)).parts):
        return cuts
    cuts += age_cuts(clause)
    if open_kinds:
        if not (pause := _CLAUSE_BREAK.search(outline)):
            cuts += phrase_cuts(clause)
        elif ", " in (first := outline[: pause.start()]) and all((clause := Clause(text, masked, first, rules)).parts):
            cuts += [cut for cut in phrase_cuts(clause) if cut.end < len(first)]
    return cuts


def _is_left_out(text: str, cut: Cut, core: str, language: str, witnesses: Witnesses | None) -> bool:
    """Another source states the `core` of the sentence, and runs on where this one has the phrase."""
    if not witnesses:
        return False
    before, after = text[: cut.start].split()[-2:], text[cut.end :].strip(",. ").split()
    junction = " ".join([*before, *after[:1]] if before else after[1:3]).rstrip(",")
    phrase, rules = written_words(text[cut.start : cut.end]), Guards.of(language)
    return any(tells_the_same(other, core, phrase, rules) for other in witnesses(junction, core))


def _combine(text: str, cuts: list[Cut]) -> list[str]:
    """The form with every cut and, as room allows, those with one choice and with two. Short cuts are one choice."""
    shortest = apply_cuts(text, cuts)
    if not cuts or shortest.count(" ") < _SHORTEST_FORM - 1:
        return []
    small = [cut for cut in cuts if cut.is_small]
    choices = [[cut] for cut in cuts if not cut.is_small] + ([small] if small else [])
    forms = {shortest: None}
    for size in range(1, min(len(choices), 3)):
        for groups in combinations(choices, size):
            if len(forms) < _MOST_FORMS - 1:
                forms[apply_cuts(text, [cut for group in groups for cut in group])] = None
    return sorted(forms, key=len, reverse=True)
