"""Phrases in parentheses and between dashes."""

import re

from classy.text.trim.claims import is_dispensable
from classy.text.trim.cuts import Cut, bare_words
from classy.text.trim.rules import Rules

_PARENTHESES = re.compile(r" \(([^()]*)\)(?=[ ,;:.?!]|$)")
_DASH = re.compile(r" ?(?:--|—) ?| [-–] ")
# "(a)", "(iv)", "(2)", the area code "(202)", and formulas.
_LABEL = re.compile(r"(?:[A-Za-z]|[ivx]+|\d{1,3})$|.*[=<>]")


def aside_cuts(masked: str, rules: Rules) -> tuple[list[Cut], str]:
    """The cuts, and the text with all asides blanked, since their commas are not the sentence's."""
    cuts = []
    outline = masked
    if "(" in masked:
        for aside in _PARENTHESES.finditer(masked):
            is_needed = (_LABEL.match(aside[1]) and not _is_age(masked, aside)) or _is_within_name(masked, aside)
            if not is_needed and _can_go(aside[1], masked[aside.end() :], rules):
                cuts.append(Cut(*aside.span()))
        outline = _PARENTHESES.sub(lambda aside: " " * len(aside[0]), masked)
    if "--" in outline or " - " in outline or "—" in outline or "–" in outline:
        dashes = list(_DASH.finditer(outline))
        if len(dashes) == 2 and not any(_joins_range(outline, dash) for dash in dashes):
            start, end = dashes[0].start(), dashes[1].end()
            joint = _joint(outline[:start], outline[end:], rules)
            if joint is not None:
                if _can_go(masked[dashes[0].end() : dashes[1].start()], masked[end:], rules):
                    cuts.append(Cut(start, end, joint))
                outline = outline[:start] + " " * (end - start) + outline[end:]
        elif len(dashes) == 1 and _is_afterthought(masked, dashes[0], rules):
            cuts.append(Cut(dashes[0].start(), len(masked) - 1))
    return cuts, outline


def _is_age(text: str, aside: re.Match[str]) -> bool:
    """As in "Ann Lee (47)"."""
    name = text[max(aside.start() - 40, 0) : aside.start()].split()[-2:]
    return len(aside[1]) == 2 and aside[1].isdecimal() and sum(word.isalpha() and word.istitle() for word in name) == 2


def _is_within_name(text: str, aside: re.Match[str]) -> bool:
    """As in "the Harbours (Scotland) Act". An acronym only repeats the name."""
    following = text[aside.end() : aside.end() + 2]
    goes_on = following == " (" or (following.isupper() and following[0] == " ")
    return goes_on and aside[1][:1].isupper() and not aside[1].isupper()


def _can_go(aside: str, rest: str, rules: Rules) -> bool:
    words = bare_words(aside)
    if not words:
        return False
    is_conversion = words[0] in rules["roughly"] and len(words) > 1 and words[1][0] in "$£€0123456789"
    first = words[is_conversion].lower()
    # "(in Europe)", "(or less)", "(unofficially)" and "(net)" all narrow the claim.
    if first in rules.openers or first in rules["coordinator"] or (first.endswith("ly") and words[0].islower()):
        return False
    if len(words) == 1 and words[0].islower():
        return False
    return rules["qualifier in aside"].isdisjoint(words) and is_dispensable(aside, rest, rules)


def _joins_range(text: str, dash: re.Match[str]) -> bool:
    """Whether the dash links two ends, as in "June 3 - June 9", "3--2" and "Oslo - Bergen"."""
    before, after = text[: dash.start()].rpartition(" ")[2][:1], text[dash.end() :][:1]
    if before.isdigit() and after.isdigit():
        return True
    is_short = dash[0].strip() in ("-", "–")
    return is_short and (after.isdigit() or not (before.islower() or after.islower()))


def _joint(head: str, tail: str, rules: Rules) -> str | None:
    """What joins the text around a pair of dashes; None unless the sentence plainly goes on after them."""
    before, after = head.rpartition(", ")[2].split(), bare_words(tail)
    if not before or not after or (not before[-1][-1].isalnum() and before[-1][-1] not in ".\0%"):
        return None
    if rules.starts_predicate(after):
        if after[0] not in rules.verbs and rules.has_verb(before) and rules["reporting"].isdisjoint(before):
            return None  # A participle: "It has a lead -- 51 percent -- followed by".
        # After "Ann Lee, a baker -- ... -- said", the appositive would lose its closing mark.
        return " " if ", " not in head or (rules.is_introduction(head.split()) and head.count(", ") == 1) else None
    if after[0] in rules["coordinator"] or after[0] in rules["subordinator"] or after[0] in rules["preposition"]:
        return " " if rules.has_verb(before) and after[0] not in rules["not a gerund"] else None
    return None


def _is_afterthought(masked: str, dash: re.Match[str], rules: Rules) -> bool:
    """A closing comment on a whole clause. Other closing phrases ("one problem -- money") are the sentence's point."""
    head, tail = masked[: dash.start()], masked[dash.end() : -1]
    last = head.rpartition(" ")[2]
    # A name or a figure leaves nothing to be revealed.
    describes = tail.partition(" ")[0] in rules["indefinite"] and (last.istitle() or last in rules["measure"])
    return (
        masked[-1] == "."
        and (describes or " ".join(tail.split(" ", 2)[:2]) in rules["afterthought"])
        and ", " not in tail
        and rules.has_verb(head.rpartition(", ")[2].split()[:-1])
        and _can_go(tail, "", rules)
    )
