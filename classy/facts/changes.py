"""How a later sentence changes what an earlier one said of the same thing. Settings are not looked at."""

from collections.abc import Collection
from typing import Literal

from classy.facts.gists import Gist, Slot
from classy.facts.words import Words, texts
from classy.text.grammar.verbs import is_plural

Change = Literal["negation", "opposite", "value", "schedule", "holder", "certainty"]

_LONGEST_VALUE = 5  # words of a table's cell


def change(new: Gist, old: Gist, around_new: Collection[str], around_old: Collection[str]) -> Change | None:
    """`around_new` and `around_old` are the words of their settings, which either may leave unsaid."""
    if ":" in texts(new.words) and ":" in texts(old.words):
        return _changed_cell(new, old)
    lexicon, shared = new.lexicon, new.keys & old.keys
    ours, theirs = ({word.key for word in gist.words} for gist in (new, old))
    added = [slot for slot in new.slots if slot.word.key not in theirs]
    gone = [slot for slot in old.slots if slot.word.key not in ours]
    if "?" in ours or not shared or _order(new, shared) != _order(old, shared) or _of_kind(added + gone, "label"):
        return None
    if _of_kind(added, "name") and _of_kind(gone, "name"):
        return "holder" if _of_kind(added + gone, "name") == added + gone and _is_post(new, added) else None
    is_elsewhere = any(slot.word.text.lower() not in around_old for slot in _of_kind(added, "name")) or (
        texts(new.subject[:1]) != ("the",)
        and any(slot.word.text.lower() not in around_new for slot in _of_kind(gone, "name"))
    )
    opposed = {there for here in ours - theirs for there in theirs - ours if (here, there) in lexicon.opposed}
    # A bare new count takes up the old sentence whatever that went on to say.
    is_bare = {slot.word.key for slot in _of_kind(added, "plain", "verb")} <= lexicon.moving
    kept = _main_clause(old) if is_bare and _main_clause(new) == new.words else old.words
    gone = [slot for slot in gone if slot.word in kept]
    lost = {slot.word.key for slot in _of_kind(gone, "plain", "verb") if slot.word.text not in lexicon.descriptive}
    if is_elsewhere or lost - opposed - lexicon.moving or _narrows(new, added, shared) or _narrows(old, gone, shared):
        return None
    is_redated = bool(_of_kind(added, "date") and _of_kind(gone, "date"))
    is_negated = len({sum(word.text in lexicon.negation for word in words) for words in (new.words, kept)}) > 1
    # What is closed now and will reopen is both.
    moods = [{word.kind for word in gist.words[: (gist.verb or 0) + 2]} & {"future", "hedge"} for gist in (new, old)]
    if opposed and moods[0] != moods[1]:
        return None
    if opposed - lexicon.moving and not is_negated:
        return "opposite" if new.is_past or not is_redated else None
    # What happened on another day is another event, unless it is a running total.
    if is_redated and new.is_past and old.is_past and not new.is_running:
        return None
    if is_negated:
        return None if lost or is_redated else "negation"
    figures = _of_kind(added, "figure", "dose"), _of_kind(gone, "figure", "dose")
    if any(_unit(new, slot) == _unit(old, other) for slot in figures[0] for other in figures[1]):
        return "value"
    if opposed or all(figures) or lost or _of_kind(added, "plain"):
        return "opposite" if opposed else None
    if is_redated and not old.is_past:
        return "schedule"
    # "Is to close" and "is closing" say no more than "will close".
    is_marked = (moods[0] or new.is_past) and (moods[1] or old.is_past)
    return "certainty" if moods[0] != moods[1] and is_marked and len(shared) > 1 else None


def _of_kind(slots: list[Slot], *kinds: str) -> list[Slot]:
    return [slot for slot in slots if slot.kind in kinds]


def _main_clause(gist: Gist) -> Words:
    ends = {",", *gist.lexicon.background} - {"after", "while"}
    later = (at for at, word in enumerate(gist.words) if word.text in ends and at > (gist.verb or at))
    return gist.words[: next(later, None)]


def _order(gist: Gist, shared: frozenset[str]) -> list[frozenset[str]]:
    """Who does it to whom."""
    names = [name.keys for name in gist.names if name.role in ("subject", "object") and name.keys <= shared]
    return names if len(names) > 1 else []


def _narrows(gist: Gist, own: list[Slot], shared: frozenset[str]) -> bool:
    """A word of its own makes a shared one narrower: "youth unemployment", "safe for infants"."""
    nouns = shared - {slot.word.key for slot in _of_kind(gist.slots, "verb")}
    return any(
        key in shared and links[0] in ("in", "for", "among", "of", "at") if links else side == "before" and key in nouns
        for slot in _of_kind(own, "plain")
        if slot.word.text not in gist.lexicon.descriptive and slot.word.key not in gist.lexicon.moving
        for side, key, *links in slot.neighbours
    )


def _unit(gist: Gist, figure: Slot) -> str:
    """The word after a figure or a range, or what "the number of" is of."""
    if texts(gist.words[1:3]) == ("number", "of"):
        return next((word.key for word in gist.words[3:] if is_plural(word.text, gist.lexicon)), "")
    later = gist.words[gist.words.index(figure.word) + 1 :]
    unit = next((word for word in later if word.kind != "figure" and word.text not in ("to", "-")), None)
    return unit.key if unit and unit.kind in ("plain", "name", "limit") else ""


def _is_post(gist: Gist, added: list[Slot]) -> bool:
    """Only one can hold it: "Roy will lead the inquiry", "Roy is the mayor", "the vote will be held in Leeds"."""
    said = texts(gist.words)
    is_open = gist.verb is not None and said[gist.verb] in ("will", "is")
    if all(slot.word in gist.subject for slot in added):
        return is_open and any(word.text in gist.lexicon.post for word in gist.words) and "the" in said[gist.verb :]
    return is_open and said[0] == "the" and (len(said) - len(added) <= (gist.verb or 0) + 1 or "held" in said)


def _changed_cell(new: Gist, old: Gist) -> Change | None:
    """The same row of a table, or the same label, with another value."""
    ours, theirs = ([cell.partition(":") for cell in " ".join(texts(gist.words)).split(";")] for gist in (new, old))
    if [cell[0] for cell in ours] != [cell[0] for cell in theirs] or (len(ours) > 1 and ours[0] != theirs[0]):
        return None
    changed = [(name, one, other) for (name, _, one), (_, _, other) in zip(ours, theirs, strict=True) if one != other]
    if not changed or any(name.strip().lower() in new.lexicon.label | {"date", "time", "id"} for name, _, _ in changed):
        return None
    is_short = all(max(one.count(" "), other.count(" ")) <= _LONGEST_VALUE for _, one, other in changed)
    return "value" if is_short else None
