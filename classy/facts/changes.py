"""How a later sentence changes what an earlier one said of the same thing. Settings are not looked at."""

from collections.abc import Collection
from typing import Literal

from classy.facts.topics import Slot, Topic
from classy.facts.words import texts

Change = Literal["negation", "opposite", "value", "schedule", "holder", "certainty"]

_LONGEST_VALUE = 5  # words of a table's cell


def change(new: Topic, old: Topic, around_new: Collection[str], around_old: Collection[str]) -> Change | None:
    """`around_new` and `around_old` are the keys of their settings, which either may leave unsaid."""
    if ":" in texts(new.words) and ":" in texts(old.words):
        return _changed_cell(new, old)
    lexicon = new.lexicon
    ours, theirs = ({word.key for word in topic.words} for topic in (new, old))
    shared = new.keys & old.keys
    added = [slot for slot in new.slots if slot.word.key not in theirs]
    gone = [slot for slot in old.slots if slot.word.key not in ours]
    if not shared or _order(new, shared) != _order(old, shared) or _of_kind("label", added + gone):
        return None
    names = [slot for slot in _of_kind("name", added) if slot.word.key not in around_old]
    lost = [slot for slot in _of_kind("name", gone) if slot.word.key not in around_new]
    if _of_kind("name", added) and _of_kind("name", gone):
        return "holder" if len(_of_kind("name", added + gone)) == len(added + gone) and _is_post(new, added) else None
    if (
        names
        or (lost and texts(new.subject[:1]) != ("the",))
        or _narrows(new, added, shared)
        or _narrows(old, gone, shared)
    ):
        return None
    opposed = {there for here in ours - theirs for there in theirs - ours if (here, there) in lexicon.opposed}
    moving = {lexicon.key(word) for word in lexicon.movement}
    if any(
        slot.word.key not in opposed | moving and slot.word.text not in lexicon.descriptive
        for slot in _of_kind("plain", gone) + _of_kind("verb", gone)
    ):
        return None
    is_redated = bool(_of_kind("date", added) and _of_kind("date", gone))
    is_negated = _moods(new, "negation") != _moods(old, "negation")
    if opposed - moving and not is_negated:
        return "opposite"
    # What happened on another day is another event, unless it is a running total.
    if is_redated and new.is_past and old.is_past and not _is_level(new):
        return None
    if is_negated:
        return None if opposed or is_redated or _of_kind("verb", gone) else "negation"
    figures = _of_kind("figure", added), _of_kind("figure", gone)
    if any(_counts(new, slot) == _counts(old, other) for slot in figures[0] for other in figures[1]):
        return "value"
    if opposed or all(figures):
        return "opposite" if opposed else None
    if len(shared) < 2 or _of_kind("verb", gone) or _of_kind("plain", added):
        return None
    if is_redated and not old.is_past:
        return "schedule"
    return "certainty" if any(_moods(new, kind) != _moods(old, kind) for kind in ("future", "hedge")) else None


def _of_kind(kind: str, slots: list[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.kind == kind]


def _moods(topic: Topic, kind: str) -> int:
    return sum(word.kind == kind for word in topic.words)


def _order(topic: Topic, shared: Collection[str]) -> list[str]:
    """Who does it to whom."""
    names = [
        name for name in topic.names if name.role in ("subject", "object") and all(key in shared for key in name.words)
    ]
    return [min(name.words) for name in names] if len(names) > 1 else []


def _narrows(topic: Topic, own: list[Slot], shared: Collection[str]) -> bool:
    """A word of its own makes a shared one narrower: "youth unemployment", "safe for infants"."""
    return any(
        key in shared and (links[0] in ("in", "for", "among", "of", "at") if links else side == "before")
        for slot in _of_kind("plain", own)
        if slot.word.text not in topic.lexicon.descriptive and slot.word.text not in topic.lexicon.movement
        for side, key, *links in slot.neighbours
    )


def _counts(topic: Topic, figure: Slot) -> str:
    """The word after a figure or a range."""
    later = topic.words[topic.words.index(figure.word) + 1 :]
    unit = next((word for word in later if word.kind != "figure" and word.text not in ("to", "-")), None)
    return unit.key if unit and unit.kind in ("plain", "name") else ""


def _is_level(topic: Topic) -> bool:
    """It gives where a value stands: "rose to 12"."""
    return any(
        word.text in ("to", "at") and after.kind == "figure"
        for word, after in zip(topic.words, topic.words[1:], strict=False)
    )


def _is_post(topic: Topic, added: list[Slot]) -> bool:
    """Only one can hold it: "Roy will lead the inquiry", "Roy is the mayor", "the vote will be held in Leeds"."""
    said = texts(topic.words)
    is_open = topic.verb is not None and said[topic.verb] in ("will", "is")
    if all(slot.word in topic.subject for slot in added):
        return is_open and any(word.text in topic.lexicon.post for word in topic.words) and "the" in said[topic.verb :]
    return is_open and said[0] == "the" and (len(said) - len(added) <= (topic.verb or 0) + 1 or "held" in said)


def _changed_cell(new: Topic, old: Topic) -> Change | None:
    """The same row of a table, or the same label, with another value."""
    ours, theirs = ([cell.partition(":") for cell in " ".join(texts(topic.words)).split(";")] for topic in (new, old))
    if [cell[0] for cell in ours] != [cell[0] for cell in theirs] or (len(ours) > 1 and ours[0] != theirs[0]):
        return None
    changed = [(name, one, other) for (name, _, one), (_, _, other) in zip(ours, theirs, strict=True) if one != other]
    if not changed or any(name.strip().lower() in new.lexicon.label | {"date", "time", "id"} for name, _, _ in changed):
        return None
    return (
        "value" if all(max(one.count(" "), other.count(" ")) <= _LONGEST_VALUE for _, one, other in changed) else None
    )
