"""Whether two statements stand in one setting: said by one speaker, of one day, about one subject.

A sentence that names its own subject needs only that nothing speaks against it. Any other takes its subject from its
scene, the sentences back to the one that brought that subject in, and the two scenes must be shown to be one.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from classy.facts.claim import Claim
from classy.facts.days import same_days
from classy.facts.setting import Setting
from classy.facts.topics import Name, Topic, heading_topic, same_name, substitutions, topic_of

# With this many keys, two sentences are seldom alike by chance.
_LONG = 8
# A title this short is a label, and no headline.
_LABEL_KEYS = 2


class _Scene:
    """`topics` are nearest first. Those that bring in a subject are `leads`; the last is where the scene begins."""

    def __init__(self, topics: Sequence[Topic], leads: Sequence[Topic], beyond: Sequence[Topic] = ()) -> None:
        self.topics, self.leads, self.beyond = topics, leads, beyond

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(topic.keys for topic in self.topics))

    @cached_property
    def names(self) -> list[Name]:
        return [name for topic in self.topics for name in topic.names]

    @property
    def is_particular(self) -> bool:
        return any(map(_is_particular, self.leads))

    def has(self, name: Name, topic: Topic) -> bool:
        """A heading, or a first word, may hold a name that was not taken for one."""
        alike = [other for other in self.names if other.words & name.words]
        return (
            any(same_name(name, other, topic.lexicon.compass) for other in alike) if alike else name.words <= self.keys
        )


def same_setting(new: Claim, old: Claim) -> bool:
    """Whether `new` speaks of what `old` speaks of, as far as their settings tell."""
    ours, theirs, code = new.setting, old.setting, new.language.code
    if ours is None or theirs is None:
        return True
    if ours.speaker != theirs.speaker:
        return False
    is_alike = ours.place == theirs.place
    if is_alike and ours.date[:10] == theirs.date[:10]:
        return True
    topic, other = topic_of(new.text, code), topic_of(old.text, code)
    if not same_days(topic, ours, other, theirs):
        return False
    stands = _stands_alone(topic)
    if stands and (
        is_alike
        or (
            topic.is_past
            and any(word.kind == "date" for word in topic.words)
            and not (ours.headings and theirs.headings)
        )
    ):
        return True
    one, two = _scene(topic, ours, theirs.document), _scene(topic, theirs, ours.document, other)
    if _labels_differ(topic, ours, theirs, one, two):
        return False
    if stands:
        is_brief = ours.in_paragraph and theirs.in_paragraph and len(topic.keys) < _LONG
        return not (is_brief and _are_rivals(one.topics[0], two.topics[0], one, two, of_names=False))
    if one.leads and two.leads and not same_days(one.leads[-1], ours, two.leads[-1], theirs, is_scene=True):
        return False
    return is_alike or _same_subject(topic, ours, theirs, one, two)


def needs_scene(claim: Claim) -> bool:
    """Whether it is read as part of whatever comes before it: "He resigned", "Three were killed"."""
    topic = topic_of(claim.text, claim.language.code)
    is_count = bool(topic.subject) and topic.subject[0].kind in ("figure", "negation") and not _stands_alone(topic)
    return is_count or _leans(topic)


def _leans(topic: Topic) -> bool:
    return topic.points_back or any(
        word.text in topic.lexicon.actor or word.text in topic.lexicon.matter for word in topic.definites
    )


def _stands_alone(topic: Topic) -> bool:
    roles = {name.role for name in topic.names} - {"source"}
    is_placed = topic.is_indefinite or any(word.kind == "date" for word in topic.words)
    return bool(roles) and ("subject" in roles or is_placed) and not _leans(topic)


def _is_particular(topic: Topic) -> bool:
    return topic.is_indefinite or any(name.role != "source" for name in topic.names)


def _labels(setting: Setting, code: str) -> list[Topic]:
    labels = [heading_topic(text, code) for text in (*setting.headings, setting.title) if text]
    return [topic for topic in labels if topic.keys] + (
        [topic_of(f"in {setting.dateline}", code)] if setting.dateline else []
    )


@lru_cache(1024)
def _scene(claim: Topic, setting: Setting, other_document: str, own: Topic | None = None) -> _Scene:
    """`own` is the sentence that stands there, if it may say more than `claim`."""
    code, leans = claim.lexicon.code, _leans(claim)
    before = [topic_of(text, code) for text in setting.before]
    opening = before[setting.in_paragraph - 1] if setting.in_paragraph else None
    first = before[-1] if before else None
    before = [topic for topic in before if topic.reading is not claim.reading]
    if (own and _is_particular(own) and any(not name.words <= claim.keys for name in own.names)) or (
        own and own.is_indefinite > claim.is_indefinite
    ):
        before.insert(0, own)
    labels = _labels(setting, code)
    # "The fire" goes back to the sentence that told of one.
    sought = {word.key for word in claim.definites if word in claim.subject} if not leans else set()
    leads = []
    for at, topic in enumerate(before):
        sought -= topic.keys
        earlier = before[at + 1 :]
        is_rival = any(_are_rivals(topic, each, _Scene([topic], []), _Scene([each], [])) for each in earlier)
        if not (is_rival or _is_particular(topic) or topic in (opening, first) or (leans and topic.names)):
            continue
        leads.append(topic)
        is_apart = topic is opening and setting.document == other_document != "" and not topic.points_back
        if (
            is_rival
            or is_apart
            or (_begins(topic, earlier + labels, leans) and not any(sought & each.focus for each in earlier))
        ):
            return _Scene(before[: at + 1], leads, earlier)
    return _Scene(before + labels, leads + labels)


def _begins(topic: Topic, earlier: list[Topic], leans: bool) -> bool:
    """Whether it turns to another subject than the `earlier` sentences had."""
    if topic.points_back and not topic.names:
        return False
    if leans and (topic.names or topic.is_indefinite):
        return True
    scene = _Scene(earlier, [])
    names = [name for name in topic.names if name.role != "source"]
    if any(scene.has(name, topic) for name in names) and not (
        topic.is_indefinite and scene.keys.isdisjoint(word.key for word in topic.subject)
    ):
        return False
    if any(name.role == "subject" and name.has_office for name in names):
        return False
    is_new = any(name.role == "subject" or topic.is_indefinite for name in names)
    return is_new or topic.keys.isdisjoint(scene.keys)


def _labels_differ(claim: Topic, ours: Setting, theirs: Setting, one: _Scene, two: _Scene) -> bool:
    """Other headings make another fact. Titles are worded freely, and differ only where they run parallel."""
    code = claim.lexicon.code
    headings = [
        frozenset().union(*(heading_topic(text, code).keys for text in each.headings)) for each in (ours, theirs)
    ]
    if all(headings) and headings[0] != headings[1]:
        return True
    if not (ours.title and theirs.title) or ours.title == theirs.title:
        return False
    if not claim.lexicon.personal.isdisjoint(word.text for word in claim.words) and not ours.speaker:
        return True
    title, other = heading_topic(ours.title, code), heading_topic(theirs.title, code)
    added, gone = title.keys - other.keys - two.keys - claim.keys, other.keys - title.keys - one.keys - claim.keys
    is_named = any(two.has(name, claim) for topic in one.leads if topic is not title for name in topic.names)
    if added and gone and max(len(title.keys), len(other.keys)) <= _LABEL_KEYS and not is_named:
        return True
    for slot, rival in substitutions(title, other):
        is_modifier = any(side == "before" for side, *_ in slot.neighbours & rival.neighbours)
        is_telling = slot.word.key in added and rival.word.key in gone
        if slot.kind == "date" and claim.is_past and not _stands_alone(claim):
            return True
        if is_telling and (
            slot.kind in ("name", "label") or (slot.kind == "plain" and is_modifier and len(added | gone) == 2)
        ):
            return True
    return False


def _are_rivals(one: Topic, other: Topic, ours: _Scene, theirs: _Scene, *, of_names: bool = True) -> bool:
    """They run parallel, and fill one slot in two ways: "the first trial", "the second trial"."""
    lexicon = one.lexicon
    if one is other or one.keys.isdisjoint(other.keys):
        return False
    for slot, rival in substitutions(one, other, ours.keys, theirs.keys):
        words = slot.word.text, rival.word.text
        # A bridge that was closed and is open, or a toll that has risen, is still the same subject.
        is_state = (slot.word.key, rival.word.key) in lexicon.opposed or not lexicon.descriptive.isdisjoint(words)
        if (
            slot.kind in ("label", "name")
            or (slot.kind == "date" and one.is_past and other.is_past)
            or (slot.kind == "plain" and not is_state)
        ) and (of_names or len(one.keys & other.keys) >= len(one.keys ^ other.keys)):
            return True
    return False


def _same_subject(claim: Topic, ours: Setting, theirs: Setting, one: _Scene, two: _Scene) -> bool:
    leans = _leans(claim)
    # It could open a story: "The council approved the budget", but not "Three were killed".
    tells = not leans and bool(claim.subject) and claim.subject[0].text in claim.lexicon.article
    if not (one.topics and two.topics):
        one, two = (
            each if each.topics else _following(setting, claim) for each, setting in ((one, ours), (two, theirs))
        )
        if (
            not ours.before
            and not theirs.before
            and not (ours.title or theirs.title or ours.headings or theirs.headings)
        ):
            return True
        return tells or not one.is_particular or not (ours.before or two.is_particular) or _are_tied(claim, one, two)
    if (
        not (one.leads and two.leads)
        or (one.leads[-1] in two.beyond and one.leads[-1] not in two.topics)
        or (two.leads[-1] in one.beyond and two.leads[-1] not in one.topics)
    ):
        return False
    pairs = {(one.leads[0], two.leads[0]), (one.leads[-1], two.leads[-1])}
    if any(
        _are_rivals(first, second, one, two)
        for first, second in pairs
        if first not in two.topics and second not in one.topics
    ):
        return False
    if claim.points_back and not _same_antecedent(one, two):
        return False
    if _are_tied(claim, one, two):
        return True
    is_long = len(claim.keys) >= _LONG
    looks_wider = (is_long and not leans and ours.document != theirs.document) or not (ours.before and theirs.before)
    if looks_wider and _are_tied(claim, _widened(ours, claim), _widened(theirs, claim)):
        return True
    return (
        (is_long or (tells and not ours.in_paragraph)) and not leans and not (one.is_particular and two.is_particular)
    )


def _following(setting: Setting, claim: Topic) -> _Scene:
    """A first sentence has only what follows it."""
    topics = [topic_of(text, claim.lexicon.code) for text in setting.after]
    return _Scene(topics, topics[::-1])


def _widened(setting: Setting, claim: Topic) -> _Scene:
    code = claim.lexicon.code
    topics = [*(topic_of(text, code) for text in setting.after + setting.before), *_labels(setting, code)]
    return _Scene(topics, topics)


def _same_antecedent(one: _Scene, two: _Scene) -> bool:
    first, second = (
        next((each for each in scene.topics if each.names or not each.points_back), scene.topics[-1])
        for scene in (one, two)
    )
    actors = [[name for name in topic.names if name.role in ("subject", "source")] for topic in (first, second)]
    if all(actors):
        return all(any(same_name(name, other, first.lexicon.compass) for other in actors[1]) for name in actors[0])
    return first is second or bool(first.focus & second.keys or second.focus & first.keys)


def _are_tied(claim: Topic, one: _Scene, two: _Scene) -> bool:
    if not (one.leads and two.leads):
        return False
    strange = [
        {name.role for name in scene.leads[-1].names if not other.has(name, claim)} - {"source"}
        for scene, other in ((one, two), (two, one))
    ]
    if strange[0] & strange[1]:
        return False
    return any(_is_echoed(claim, lead, other) for scene, other in ((one, two), (two, one)) for lead in scene.leads)


def _is_echoed(claim: Topic, lead: Topic, scene: _Scene) -> bool:
    """Whether the other scene tells of what this sentence does. A place in common is not enough."""
    if lead in scene.leads:
        return True
    names = [name for name in lead.names if scene.has(name, lead)]
    shared = lead.keys & scene.keys
    things = (lead.focus & shared).difference(*(name.words for name in lead.names), lead.lexicon.anonymous)
    if not (lead.names and scene.names):
        return bool(things or names) and (
            (2 * len(shared) >= len(lead.keys) > 1 and len(shared) > 1)
            or (
                any(word.key in things for word in lead.subject[-1:])
                and any(word.key in things for topic in scene.topics for word in topic.definites)
            )
        )
    if things and names:
        return True
    # That the same firm or person acts is enough, unless the claim is about "the plan" or "the case".
    is_about_actor = all(word.text not in claim.lexicon.matter for word in claim.definites)
    is_other_event = any(
        topic.is_indefinite and topic.subject[-1].text not in claim.lexicon.actor for topic in scene.leads[-1:]
    )
    return (
        is_about_actor
        and not is_other_event
        and any(name.role == "subject" or (name.role == "source" and claim.points_back) for name in names)
    )
