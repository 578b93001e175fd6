"""Whether two statements stand in one setting: said by one speaker, of one day, about one subject.

A sentence that names its own subject needs only that nothing speaks against it, such as two unrelated scenes.
Any other takes its subject from its scene, and the two scenes must be shown to be one.
"""

from functools import partial
from itertools import pairwise

from classy.facts.claim import Claim
from classy.facts.days import same_days
from classy.facts.gists import LONG, Gist, gist_of
from classy.facts.labels import labels_differ
from classy.facts.scenes import Scene, are_rivals, scene_of, surroundings
from classy.facts.setting import Setting
from classy.facts.versions import are_versions
from classy.facts.words import texts

# With this many words, two sentences are seldom alike by chance.
_LONG_WORDS = 12
_ROOT = 5  # letters


def same_setting(new: Claim, old: Claim) -> bool:
    """Whether `new` speaks of what `old` speaks of, as far as their settings tell."""
    ours, theirs = new.setting, old.setting
    if ours is None or theirs is None or (ours.place == theirs.place and ours.date[:10] == theirs.date[:10]):
        return True
    if ours.speaker != theirs.speaker:
        return False
    if ours.date[:10] != theirs.date[:10] and not same_days(new.gist, ours, old.gist, theirs):
        return False
    if ours.labels != theirs.labels and labels_differ(new.gist, ours, theirs):
        return False
    if new.text.count(" ") >= _LONG_WORDS and are_versions(ours, theirs, new.language):
        return True
    claim = new.gist
    in_one_document = ours.document == theirs.document != ""
    if claim.stands_alone and (claim.is_anchored or not (ours.before and theirs.before)):
        return True
    if claim.stands_alone and in_one_document and not (ours.in_paragraph and theirs.in_paragraph):
        first, second = (gist_of(setting.before[0], claim.lexicon.code) for setting in (ours, theirs))
        return claim.keys.isdisjoint(first.keys) or not _are_twins(first, second)
    if not claim.stands_alone and _part_as_twins(ours, theirs, claim.lexicon.code):
        return False
    one = scene_of(claim, claim, ours, in_one_document=in_one_document)
    two = scene_of(claim, old.gist, theirs, in_one_document=in_one_document)
    if claim.stands_alone:
        return _stands_in_both(claim, ours, theirs, one, two)
    if one.leads and two.leads and not same_days(one.leads[-1], ours, two.leads[-1], theirs, is_scene=True):
        return False
    return ours.place == theirs.place or _same_subject(claim, ours, theirs, one, two)


def _are_twins(one: Gist, other: Gist) -> bool:
    """Rivals that are mostly alike: "tested in adults", "tested in infants"."""
    return len(one.keys & other.keys) >= len(one.keys ^ other.keys) and are_rivals(one, other)


def _part_as_twins(ours: Setting, theirs: Setting, code: str) -> bool:
    """Texts from one template share whole runs of sentences, and differ only where each names its subject."""
    for one, other in zip(ours.before, theirs.before, strict=False):
        if one != other:
            return one != ours.before[0] and are_rivals(gist_of(one, code), gist_of(other, code))
        gist = gist_of(one, code)
        if gist.is_anchored and not gist.is_guessed:
            break
    return False


def _stands_in_both(claim: Gist, ours: Setting, theirs: Setting, one: Scene, two: Scene) -> bool:
    """Even a named subject may be acting in another matter: "Judge Kell refused bail"."""
    if not (one.leads and two.leads):
        return True
    if one.leads[0] not in two.gists and two.leads[0] not in one.gists and _are_twins(one.leads[0], two.leads[0]):
        return False
    is_at_home = any(scene.has(name) for scene in (one, two) for name in claim.names)
    if is_at_home or not (one.is_particular and two.is_particular) or _are_tied(claim, one, two):
        return True
    code = claim.lexicon.code
    return ours.document != theirs.document and _are_tied(claim, surroundings(ours, code), surroundings(theirs, code))


def _same_subject(claim: Gist, ours: Setting, theirs: Setting, one: Scene, two: Scene) -> bool:
    around = partial(surroundings, code=claim.lexicon.code)
    # It could open a story: "The council approved the budget", but not "Three were killed".
    has_subject = claim.is_guessed or not claim.lexicon.article.isdisjoint(texts(claim.subject[:1]))
    opens = has_subject and not claim.leans
    if not (one.leads and two.leads):
        # A first sentence has only what follows it.
        one, two = one if one.leads else around(ours), two if two.leads else around(theirs)
        is_unopposed = (
            not one.is_particular or not (ours.before or theirs.before) or not (ours.before or two.is_particular)
        )
        return opens or is_unopposed or _are_tied(claim, one, two)
    is_long = len(claim.keys) >= LONG and ours.document != theirs.document
    for first, second in {(one.leads[0], two.leads[0]), (one.leads[-1], two.leads[-1])}:
        if first not in two.gists and second not in one.gists and are_rivals(first, second, one.keys, two.keys):
            return False
    if claim.points_back and not _same_antecedent(claim, one, two):
        return False
    looks_wider = (is_long and not claim.leans) or not (ours.before and theirs.before)
    if _are_tied(claim, one, two) or (looks_wider and _are_tied(claim, around(ours), around(theirs))):
        return True
    is_labelled = all(scene.leads[-1].verb is None for scene in (one, two))
    # Under a headline, a first sentence with a day of its own is the news itself.
    is_opposed = (not claim.dates if is_labelled else claim.leans) or (one.is_particular and two.is_particular)
    return (
        is_long or (opens and not ours.in_paragraph) or (is_labelled and has_subject and not ours.before)
    ) and not is_opposed


def _same_antecedent(claim: Gist, one: Scene, two: Scene) -> bool:
    first, second = (
        next((each for each in scene.gists if each.names or not each.points_back), scene.gists[-1])
        for scene in (one, two)
    )
    if not claim.lexicon.person_pronoun.isdisjoint(texts(claim.subject)):
        # "He" is no court or firm, whichever of them is the subject.
        ours, theirs = map(_people, (first, second))
        if len(ours) == 1 and ours == theirs:
            return True
    actors = [[name for name in gist.names if name.role in ("subject", "source")] for gist in (first, second)]
    if all(actors):
        return all(any(name.keys & other.keys for other in actors[1]) for name in actors[0])
    return first is second or bool(first.things & second.keys) or any(map(Scene([second]).has, first.names))


def _people(gist: Gist) -> set[frozenset[str]]:
    """Its names, less places and those that take an article, as "the Court of Appeal" does."""
    lexicon, bodies, is_body = gist.lexicon, set(), False
    for before, word in pairwise(gist.words):
        is_body = before.text.lower() in lexicon.article or is_body
        is_body &= word.kind == "name" or (before.kind == "name" and word.text in lexicon.preposition)
        bodies.add(word.key if is_body else "")
    return {name.keys for name in gist.names if name.role != "place" and not name.keys <= bodies}


def _are_tied(claim: Gist, one: Scene, two: Scene) -> bool:
    """One echoes the other, and they do not begin with different names in the same role."""
    if not (one.leads and two.leads):
        return False
    ours, theirs = (
        {name.role for name in scene.leads[-1].names if not other.has(name)}
        for scene, other in ((one, two), (two, one))
    )
    # Nor may each bring in a thing of its own, "a phone" and "a laptop", unless the claim is about who did.
    brings = one.leads[-1].brought_in - two.keys and two.leads[-1].brought_in - one.keys
    is_about_actor = claim.leans and not claim.is_about_matter and "it" not in texts(claim.subject)
    if ours & theirs - {"source"} or (brings and not is_about_actor):
        return False
    return any(_is_echoed(claim, lead, other) for scene, other in ((one, two), (two, one)) for lead in scene.leads)


def _is_echoed(claim: Gist, lead: Gist, scene: Scene) -> bool:
    """Whether the other scene tells of what this sentence does. A place in common is not enough."""
    if lead in scene.leads or any(lead.keys == other.keys and not lead.names for other in scene.leads):
        return True
    names, shared = [name for name in lead.names if scene.has(name)], lead.keys & scene.keys
    # "Mayor" echoes "mayoral".
    roots = {key[:_ROOT] for key in scene.keys}
    things = [key for key in lead.things if key[:_ROOT] in roots]
    marks = {word.key for gist in scene.gists for word in gist.words}
    is_counted = any(slot.kind == "figure" and len(slot.word.key) > 2 and slot.word.key in marks for slot in lead.slots)
    actors = sum(name.role != "place" for name in names)
    if (things and (names or is_counted)) or actors + bool(lead.dates & marks) > 1:
        return True
    if not (lead.names and scene.names):
        is_taken_up = any(word.key in gist.definites for word in lead.subject[-1:] for gist in scene.gists)
        is_alike = bool(things or names) and len(shared) > 1 and 2 * len(shared) >= len(lead.keys)
        if (is_taken_up and (lead.is_indefinite or not claim.is_about_matter)) or is_alike or len(things) > 1:
            return True
    # That the same firm or person acts is enough, unless the claim is about "the plan", or the other tells of "a fire".
    is_other = not claim.points_back and (claim.is_about_matter or scene.leads[-1].is_indefinite)
    acts = any(name.role == "subject" and lead.subject[-1].kind == "name" for name in names)
    return not is_other and (acts or (claim.leans and any(name.role == "source" for name in names)))
