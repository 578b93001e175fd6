"""A statement's scene: the sentences before it, back to the one that brought in its subject."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from classy.facts.gists import Gist, Name, gist_of, heading_gist, substitutions
from classy.facts.setting import Setting


class Scene:
    """`gists` are nearest first. Those that bring in a subject are `leads`, and the last is where it begins."""

    def __init__(self, gists: Sequence[Gist], leads: Sequence[Gist] = ()) -> None:
        self.gists, self.leads = gists, leads

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(gist.keys for gist in self.gists))

    @cached_property
    def names(self) -> list[Name]:
        return [name for gist in self.gists for name in gist.names]

    @cached_property
    def is_particular(self) -> bool:
        return any(gist.is_particular for gist in self.leads)

    def has(self, name: Name) -> bool:
        """ "Roy" may be "Ana Roy", but "Virginia" is not "West Virginia", nor "Mr Roy" "Mrs Roy"."""
        alike = [other for other in self.names if other.keys & name.keys]
        # A heading, or a first word, may hold a name that was not taken for one.
        return (not alike and name.keys <= self.keys) or any(
            (name.keys <= other.keys or other.keys <= name.keys)
            and len({name.title, other.title} - {"", "office", "dr", "prof"}) < 2
            and (name.keys ^ other.keys).isdisjoint(self.gists[0].lexicon.directions)
            for other in alike
        )


def _labels(setting: Setting, code: str) -> list[Gist]:
    labels = [heading_gist(text, code) for text in (*setting.headings, setting.title) if text]
    place = [gist_of(f"in {setting.dateline}", code)] if setting.dateline else []
    return [gist for gist in labels if gist.keys] + place


@lru_cache(1024)
def surroundings(setting: Setting, code: str) -> Scene:
    """All of a setting, whatever its subjects."""
    gists = [*(gist_of(text, code) for text in setting.after[::-1] + setting.before), *_labels(setting, code)]
    return Scene(gists, gists)


@lru_cache(1024)
def scene_of(claim: Gist, there: Gist, setting: Setting, *, in_one_document: bool) -> Scene:
    """The scene that `claim` would have in place of the sentence that stands `there`, which may say more."""
    code = claim.lexicon.code
    before = [gist_of(text, code) for text in setting.before]
    openings = before[-1:] + before[setting.in_paragraph - 1 : setting.in_paragraph]
    # Who says a thing twice in one text has most likely turned to another subject in between.
    between = before[: before.index(claim)] if in_one_document and claim in before else []
    before = [gist for gist in before if gist is not claim]
    if there.is_indefinite > claim.is_indefinite or any(
        name.keys - claim.keys for name in there.names if name.role != "source"
    ):
        before.insert(0, there)
    labels, leads = _labels(setting, code), []
    # "The fire" goes back to the sentence that told of one.
    sought = frozenset() if claim.leans and not claim.is_about_matter else claim.definites
    for at, gist in enumerate(before):
        sought -= gist.keys
        earlier = before[at + 1 :]
        is_rival = any(are_rivals(gist, each) for each in earlier)
        is_event = gist in between and claim.needs_scene and gist.is_past and len(gist.things) > 1
        if not (is_rival or is_event or gist.is_particular or gist in openings or (claim.leans and gist.names)):
            continue
        leads.append(gist)
        is_apart = in_one_document and (gist in openings[1:] or gist in between) and not gist.points_back
        is_sought = any(sought & each.things for each in earlier)
        if is_rival or is_apart or (_turns(gist, Scene(earlier + labels), claim) and not is_sought):
            return Scene(before[: at + 1], leads)
    return Scene(before + labels, leads + labels)


def _turns(gist: Gist, earlier: Scene, claim: Gist) -> bool:
    """Whether it turns to another subject than the earlier sentences had."""
    if gist.points_back and not gist.names:
        return False
    if claim.leans and (gist.names or gist.is_indefinite):
        return True
    names = [name for name in gist.names if name.role != "source"]
    if gist.is_indefinite and earlier.keys.isdisjoint(word.key for word in gist.subject) and names:
        return True
    # A mayor who visits the scene is no new story.
    if any(earlier.has(name) or (name.role == "subject" and name.title == "office") for name in names):
        return False
    return any(name.role == "subject" or gist.is_indefinite for name in names) or gist.keys.isdisjoint(earlier.keys)


def are_rivals(
    one: Gist, other: Gist, ours: frozenset[str] = frozenset(), theirs: frozenset[str] = frozenset()
) -> bool:
    """They run parallel, and fill one slot in two ways: "the first trial", "the second trial"."""
    if one is other or one.keys.isdisjoint(other.keys):
        return False
    lexicon = one.lexicon
    verbs = [{slot.word.key for slot in gist.slots if slot.kind == "verb"} for gist in (one, other)]
    for slot, rival in substitutions(one, other, ours, theirs):
        # A bridge that was closed and is open, or a toll that has risen, is still the same subject.
        is_state = (slot.word.key, rival.word.key) in lexicon.opposed or slot.word.text in lexicon.descriptive
        # In a headline, an unknown verb looks like a noun.
        is_parallel = bool(verbs[0] & verbs[1]) or (
            slot.word in one.subject if all(verbs) else len(one.keys ^ other.keys) == 2
        )
        if slot.kind == "plain" and is_parallel and not (is_state or rival.word.text in lexicon.descriptive):
            return True
        if slot.kind in ("name", "label", "dose") or (slot.kind == "date" and one.is_past and other.is_past):
            return True
    return False
