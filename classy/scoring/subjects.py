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
from classy.text.segment.layout import is_title_case

# A title of no more words than this is a label.
LABEL_WORDS = 3


def is_copy(new: Claim, old: Claim) -> bool:
    return new.text == old.text and (relations.same_setting(new, old) or _name_one_thing(new, old))


def corrects(new: Claim, old: Claim, heard: Container[str]) -> bool:
    if not differs(new, old):
        return False
    return relations.corrects(new, old) or _name_one_thing(new, old) or _count_one_thing(new, old, heard)


def differs(new: Claim, old: Claim) -> bool:
    """It would correct the other, if their settings were one."""
    return relations.corrects(replace(new, setting=None), replace(old, setting=None))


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
    is_definite = not new.gist.leans and not new.gist.definites.isdisjoint(old.gist.definites)
    return is_definite and not _are_apart(new, old) and _share_a_story(new, old, heard)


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
    titles = [{word for word in words_of(each.title) if word.isalpha()} for each in (ours, theirs)]
    if all(titles) and titles[0] != titles[1]:
        # Headlines are worded freely. Labels, and titles of one pattern, tell things apart.
        shortest = min(map(len, titles))
        if shortest <= LABEL_WORDS or len(titles[0] & titles[1]) >= shortest - 1:
            return True
    return False


def _names_around(claim: Claim, setting: Setting) -> set[str]:
    return _names([claim.text, setting.title, f"in {setting.dateline}", *setting.before, *setting.after])


def _names(texts: list[str]) -> set[str]:
    """The words with a capital that do not open their sentence. To parse them all would take too long."""
    return {word for text in texts if not is_title_case(text) for word in written_words(text)[1:] if word.istitle()}
