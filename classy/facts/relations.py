"""Whether one statement restates, supports, corrects or denies another.

Two statements are one fact only where that is shown, so on any doubt each of these is false.
"""

from classy.facts.agreement import same_setting
from classy.facts.changes import Change, change
from classy.facts.claim import Claim
from classy.facts.parts import Part
from classy.facts.words import forms
from classy.language.tokens import words_of

__all__ = ["corrects", "denies", "restates", "same_setting", "stated_parts", "supports"]


def supports(old: Claim, new: Claim) -> bool:
    """`old` says every word of `new`, in the same setting."""
    return _states_all(old, new, with_source=True)


def restates(new: Claim, old: Claim) -> bool:
    """`new` tells nothing to a reader of `old`: it adds at most who says so."""
    return _states_all(old, new, with_source=False)


def _states_all(old: Claim, new: Claim, *, with_source: bool) -> bool:
    is_said = old.text == new.text or len(_said_parts(old, new, with_source)) == len(new.parts)
    return is_said and same_setting(new, old)


def stated_parts(old: Claim, new: Claim, *, with_source: bool) -> list[int]:
    """The numbers of the parts of `new` that `old` states."""
    said = _said_parts(old, new, with_source)
    if len(said) == len(new.parts):
        return said if same_setting(new, old) else []
    return [number for number in said if same_setting(new.clause(number), old)]


def _said_parts(old: Claim, new: Claim, with_source: bool) -> list[int]:
    if old.text == new.text:
        return list(range(len(new.parts)))
    held = [(number, part) for number, part in enumerate(new.parts) if part.keys <= old.keys]
    if not held or not _same_source(old, new, with_source):
        return []
    if old.parse.wording == new.parse.wording:
        return list(range(len(new.parts)))
    return [number for number, part in held if any(_states(other, part, new) for other in old.parse.stated)]


def _same_source(old: Claim, new: Claim, with_source: bool) -> bool:
    ours, theirs = new.parse, old.parse
    if ours.source and theirs.source and _states(theirs.source, ours.source, new):
        return True
    if not ours.source:
        return theirs.is_on_record
    is_bare = ours.lexicon.background.isdisjoint(word.text for word in ours.frame)
    return not with_source and is_bare and (theirs.is_on_record or (ours.is_anonymous and theirs.is_anonymous))


def _states(old: Part, new: Part, claim: Claim) -> bool:
    """It has the same core and all the details, and no further limit."""
    if old.core != new.core:
        return False
    ours, theirs = ({(detail.naming, detail.role) for detail in part.details} for part in (new, old))
    # "Ms Lorn" is "Edda Lorn". So is "Lorn" where her own text has called her that, which may also supply a place.
    return all(
        added.naming == "honorific" and ("given", added.role) in theirs and ("honorific", added.role) not in theirs
        for added in new.details - old.details
    ) and all(
        limit.naming and (("honorific", limit.role) in ours or _around(claim).issuperset(limit.words))
        for limit in old.limits - new.details
    )


def corrects(new: Claim, old: Claim) -> bool:
    """`new` speaks of the same thing, in the same setting, with another value, day, holder, direction or certainty."""
    ours, theirs = new.parse, old.parse
    # What another party says disputes a statement, and does not replace it.
    may_correct = not ours.frame or ours.is_official or forms(ours.speaker[-1:]) == forms(theirs.speaker[-1:])
    return may_correct and _change(new, old) is not None


def denies(one: Claim, other: Claim) -> bool:
    """They cannot both hold: they differ in a negation, a direction or a value."""
    return any(_change(*pair) in ("negation", "opposite", "value") for pair in ((one, other), (other, one)))


def _change(new: Claim, old: Claim) -> Change | None:
    if new.text == old.text or new.keys.isdisjoint(old.keys):
        return None
    for ours in map(new.clause, range(len(new.parts))):
        for theirs in map(old.clause, range(len(old.parts))):
            found = change(ours.gist, theirs.gist, _around(new), _around(old))
            if found and same_setting(ours, theirs) and not restates(ours, old):
                return found
    return None


def _around(claim: Claim) -> set[str]:
    setting = claim.setting
    texts = (setting.title, setting.dateline, *setting.headings, *setting.before) if setting else ()
    return set(words_of(" ".join(texts)))
