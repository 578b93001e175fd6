"""Whether a new sentence and a known one speak of the same thing, as an update must judge it.

A citation needs proof of that. An update that asked for proof would repeat most of what another writer says again, so
a sentence that names its own subject needs only that nothing speaks against it.
"""

from collections.abc import Container
from dataclasses import replace

from classy.facts import relations
from classy.facts.claim import Claim
from classy.facts.days import same_days
from classy.facts.setting import Setting
from classy.language.lexicon import load_lexicon
from classy.language.tokens import content_stems, words_of, written_words
from classy.scoring.retelling_words import RetellingWords
from classy.text.segment.layout import is_title_case

# A title of no more words than this is a label.
LABEL_WORDS = 3
# An edit keeps this share of a sentence's keys, and a state takes no more than this many.
_EDIT = 0.6
_STATE = 6


def is_copy(new: Claim, old: Claim) -> bool:
    return new.text == old.text and (relations.same_setting(new, old) or _name_one_thing(new, old))


def corrects(new: Claim, old: Claim, heard: Container[str]) -> bool:
    if not differs(new, old):
        return False
    is_moved = _reschedules(new, old) and _title(new) == _title(old) and not _are_apart(new, old)
    return is_moved or relations.corrects(new, old) or _name_one_thing(new, old) or _count_one_thing(new, old, heard)


def differs(new: Claim, old: Claim) -> bool:
    """It would correct the other, if their settings were one."""
    return relations.corrects(replace(new, setting=None), replace(old, setting=None)) or _reschedules(new, old)


def _reschedules(new: Claim, old: Claim) -> bool:
    """As in "the fair has moved to 21 April", after "The fair will be held on 14 April" was said."""
    moves = RetellingWords.of(new.language.code).rescheduling
    at = next((at for at, word in enumerate(new.words) if word.text in moves), 0)
    thing = [word.key for word in new.words[:at] if word.kind in ("plain", "name")][-1:]
    ours, theirs = ({word.key for word in words if word.kind == "date"} for words in (new.words[at:], old.words))
    is_planned = bool(theirs) and not old.gist.is_past and [word.key for word in old.gist.subject[-1:]] == thing
    return (
        bool(thing)
        and is_planned
        and not ours <= theirs
        and not any(word.kind in ("negation", "hedge") for word in new.words)
    )


def takes_the_place_of(new: Claim, old: Claim) -> bool:
    """In its place in a document's next version, it gives the same subject another state, or edits the words."""
    subjects, names = (
        [[word.key for word in claim.gist.subject] for claim in (new, old)],
        [{word.key for word in claim.words if word.kind == "name"} for claim in (new, old)],
    )
    is_state = bool(subjects[0]) and not (new.gist.is_past or old.gist.is_past or new.gist.is_indefinite)
    is_edit = len(new.keys & old.keys) >= _EDIT * max(len(new.keys), len(old.keys))
    if subjects[0] != subjects[1]:
        return is_edit and names[0] == names[1] and differs(old, new)
    return names[0] == names[1] and (is_edit or (is_state and len(new.keys) <= _STATE))


def may_be_one(new: Claim, old: Claim) -> bool:
    """Whatever their days: "decided today" is how one bulletin revises the last."""
    return not _labels_differ(new, old) or relations.same_setting(new, old)


def are_one(new: Claim, old: Claim, is_specific: bool, heard: Container[str]) -> bool:
    """`is_specific`: they share too much for chance. `heard` holds the stems of all the known documents."""
    is_likely = is_specific and _stands_by(new, old) and (_share_a_name(new, old) or _share_a_story(new, old, heard))
    return is_likely or relations.same_setting(new, old)


def _name_one_thing(new: Claim, old: Claim) -> bool:
    return _share_a_name(new, old) and _stands_by(new, old)


def _count_one_thing(new: Claim, old: Claim, heard: Container[str]) -> bool:
    """Both say "in the flood", of one story."""
    is_definite = not new.gist.definites.isdisjoint(old.gist.definites)
    titles = _title(new), _title(old)
    is_one_story = (
        bool(titles[0]) and titles[0] == titles[1] and not new.gist.points_back and not new.gist.is_past
    ) or (not new.gist.leans and _share_a_story(new, old, heard))
    return is_definite and is_one_story and not _are_apart(new, old)


def _share_a_name(new: Claim, old: Claim) -> bool:
    return any(word.kind == "name" and word.key in old.keys for word in new.words)


def _stands_by(new: Claim, old: Claim) -> bool:
    return not new.gist.needs_scene and not _are_apart(new, old)


def _share_a_story(new: Claim, old: Claim, heard: Container[str]) -> bool:
    """Their surroundings share a name, and the new ones have not just turned to a stranger."""
    ours, theirs = new.setting, old.setting
    if not ours or not theirs:
        return True
    before = Claim([*ours.before, ours.title][0] or new.text, new.language)
    names = " ".join(word.text for word in before.words if word.kind == "name")
    is_heard = all(stem in heard for stem in content_stems(names, new.language))
    shared = _names_around(new, ours) & _names_around(old, theirs)
    return is_heard and bool(shared - load_lexicon(new.language.code).calendar)


def _are_apart(new: Claim, old: Claim) -> bool:
    ours, theirs = new.setting, old.setting
    is_relative = any(word.kind == "date" and not word.text.isdigit() for word in new.words)
    return _labels_differ(new, old) or bool(
        is_relative and ours and theirs and not same_days(new.gist, ours, old.gist, theirs)
    )


def _labels_differ(new: Claim, old: Claim) -> bool:
    """Their speakers, headings or titles show that they speak of different things."""
    ours, theirs = new.setting, old.setting
    if not ours or not theirs:
        return False
    if ours.speaker != theirs.speaker or (ours.headings and theirs.headings and ours.headings != theirs.headings):
        return True
    titles = _title(new), _title(old)
    if all(titles) and titles[0] != titles[1]:
        # Headlines are worded freely. Labels, and titles of one pattern, tell things apart.
        shortest = min(map(len, titles))
        if shortest <= LABEL_WORDS or len(titles[0] & titles[1]) >= shortest - 1:
            return True
    return False


def _title(claim: Claim) -> set[str]:
    words = words_of(claim.setting.title) if claim.setting else ()
    return {word for word in words if word.isalpha()} - RetellingWords.of(claim.language.code).reply


def _names_around(claim: Claim, setting: Setting) -> set[str]:
    return _names([claim.text, setting.title, f"in {setting.dateline}", *setting.before, *setting.after])


def _names(texts: list[str]) -> set[str]:
    """The words with a capital that do not open their sentence. To parse them all would take too long."""
    return {word for text in texts if not is_title_case(text) for word in written_words(text)[1:] if word.istitle()}
