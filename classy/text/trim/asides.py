"""Phrases in parentheses and between dashes. Only a conversion into other units is known to be harmless."""

import re

from classy.language import lexicon
from classy.language.tokens import written_words
from classy.text.grammar.verbs import has_verb, is_gerund
from classy.text.trim.ages import ORDINARY_AGES
from classy.text.trim.cuts import Cut
from classy.text.trim.guards import Guards, is_dispensable

_PARENTHESES = re.compile(r" \(([^()]*)\)(?=[ ,;:.?!]|$)")
_DASH = re.compile(r" ?(?:--|—) ?| [-–] ")
# "(a)", "(iv)", "(2)", the area code "(202)", and formulas.
_LABEL = re.compile(r"(?:[A-Za-z]|[ivx]+|\d{1,3})$|.*[=<>]")
_FIGURE = re.compile(r"\d[\d.,]*")
_QUANTITY_REACH = 40  # characters


class Asides(Guards):
    FILE = "trim/asides"

    qualifier_in_aside = lexicon.words()
    afterthought = lexicon.words()
    age_in_parentheses = lexicon.words()
    unit = lexicon.pairs()
    in_quantity = lexicon.words()


def aside_cuts(masked: str, code: str) -> tuple[list[Cut], str]:
    """The cuts, and the text with all asides blanked, since their commas are not the sentence's."""
    cuts, outline = [], masked
    if "(" in masked:
        found = (_parenthesis_cut(masked, aside, Asides.of(code)) for aside in _PARENTHESES.finditer(masked))
        cuts = [cut for cut in found if cut]
        outline = _PARENTHESES.sub(lambda aside: " " * len(aside[0]), masked)
    if "--" in outline or " - " in outline or "—" in outline or "–" in outline:
        dashes, rules = list(_DASH.finditer(outline)), Asides.of(code)
        if len(dashes) == 2 and not any(_joins_range(outline, dash) for dash in dashes):
            start, end = dashes[0].start(), dashes[1].end()
            if _goes_on(outline[:start], outline[end:], rules):
                if _can_go(masked[dashes[0].end() : dashes[1].start()], masked[end:], rules):
                    cuts.append(Cut(start, end, " ", is_small=True))
                outline = outline[:start] + " " * (end - start) + outline[end:]
        elif len(dashes) == 1 and _is_afterthought(masked, dashes[0], rules):
            cuts.append(Cut(dashes[0].start(), len(masked) - 1, is_small=True))
    return cuts, outline


def _parenthesis_cut(text: str, aside: re.Match[str], rules: Asides) -> Cut | None:
    head, rest = text[max(aside.start() - _QUANTITY_REACH, 0) : aside.start()], text[aside.end() :]
    cut = Cut(*aside.span(), is_small=True)
    if _is_conversion(head, aside[1], rules):
        return cut._replace(is_safe=True)
    if len(aside[1]) == 2 and aside[1].isdecimal() and rules.ends_in_name(head.split(), 2):
        # In English it may as well be a score or a count of votes.
        return cut._replace(is_safe=bool(rules.age_in_parentheses) and int(aside[1]) in ORDINARY_AGES)
    # As in "the Harbours (Scotland) Act". An acronym only repeats the name.
    is_within_name = (rest[:2] == " (" or rest[1:2].isupper()) and aside[1][:1].isupper() and not aside[1].isupper()
    return None if is_within_name or _LABEL.match(aside[1]) or not _can_go(aside[1], rest, rules) else cut


def _is_conversion(head: str, aside: str, rules: Asides) -> bool:
    """The aside is a quantity and nothing else, and follows one of the same dimension in another system of units."""
    before, words = (_FIGURE.sub(" 0 ", text).replace("-", " ").lower().split() for text in (head, aside))
    before = ["0" if word in rules.number_word else word for word in before]
    if "0" not in before or "0" not in words:
        return False
    # A sign or a code may stand before the figure.
    start = len(before) - before[::-1].index("0") - 1
    while start and before[start - 1] == "0":
        start -= 1
    is_priced = start and rules.unit.get(before[start - 1], "").startswith("money")
    old, new = _units(before[start - bool(is_priced) :], rules), _units(words, rules)
    dimensions = [[unit.partition(":")[0] for unit in units] for units in (old, new)]
    return bool(old) and old != new and dimensions[0] == dimensions[1]


def _units(words: list[str], rules: Asides) -> list[str]:
    """Each unit as `dimension:system`; none if any word is no part of a quantity."""
    if not all(word in rules.unit or word in rules.in_quantity for word in words):
        return []
    return list(dict.fromkeys(rules.unit[word] for word in words if word in rules.unit))


def _can_go(aside: str, rest: str, rules: Asides) -> bool:
    words = written_words(aside)
    if not words or (len(words) == 1 and words[0].islower()):
        return False
    # "(in Europe)", "(or less)" and "(unofficially so)" all narrow the claim.
    first = words[0].lower()
    if first in rules.openers or first in rules.coordinator or (first.endswith("ly") and words[0].islower()):
        return False
    return rules.qualifier_in_aside.isdisjoint(words) and is_dispensable(aside, rest, rules)


def _joins_range(text: str, dash: re.Match[str]) -> bool:
    """Whether the dash links two ends, as in "June 3 - June 9", "3--2" and "Oslo - Bergen"."""
    before, after = text[: dash.start()].rpartition(" ")[2][:1], text[dash.end() :][:1]
    if before.isdigit() and after.isdigit():
        return True
    is_short = dash[0].strip() in ("-", "–")
    return is_short and (after.isdigit() or not (before.islower() or after.islower()))


def _goes_on(head: str, tail: str, rules: Asides) -> bool:
    """Whether the sentence plainly goes on after a pair of dashes."""
    before, after = head.rpartition(", ")[2].split(), written_words(tail)
    if not before or not after or (not before[-1][-1].isalnum() and before[-1][-1] not in ".\0%"):
        return False
    if rules.starts_predicate(after):
        if after[0] not in rules.finite and has_verb(before, rules) and rules.reporting.isdisjoint(before):
            return False  # A participle: "It has a lead -- 51 percent -- followed by".
        # After "Ann Lee, a baker -- ... -- said", the appositive would lose its closing mark.
        return ", " not in head or (rules.is_introduction(head.split()) and head.count(", ") == 1)
    is_joint = after[0] in rules.coordinator or after[0] in rules.subordinator or after[0] in rules.preposition
    return is_joint and has_verb(before, rules) and not is_gerund(after[0], rules)


def _is_afterthought(masked: str, dash: re.Match[str], rules: Asides) -> bool:
    """A closing comment on a whole clause. Other closing phrases ("one problem -- money") are the sentence's point."""
    head, tail = masked[: dash.start()], masked[dash.end() : -1]
    # A name leaves nothing to be revealed.
    describes = tail.partition(" ")[0] in rules.indefinite and head.rpartition(" ")[2].istitle()
    return (
        masked[-1] == "."
        and (describes or " ".join(tail.split(" ", 2)[:2]) in rules.afterthought)
        and ", " not in tail
        and has_verb(head.rpartition(", ")[2].split()[:-1], rules)
        and _can_go(tail, "", rules)
    )
