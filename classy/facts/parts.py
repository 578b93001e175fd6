"""What a clause states: who did what to whom, and its details.

A part keeps every word of its clause, and gives up only order and voice where those cannot matter. A detail may be
left out only if it is of a kind known to be harmless; any other is a limit. A clause that these rules do not
understand is all core, so that only the same words state it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from classy.facts.clauses import Conjunct, is_doubted, is_limited, verb_in
from classy.facts.lexicon import FactWords
from classy.facts.nouns import Detail, noun, without_articles
from classy.facts.words import Word, Words, content, forms, is_time, supplied, texts
from classy.text.grammar.verbs import is_gerund, is_participle, is_past


class Part(NamedTuple):
    core: tuple[object, ...]
    details: frozenset[Detail]  # none is marked as a limit, so that they compare
    limits: frozenset[Detail]  # those of the details that narrow the claim
    words: Words  # any sentence that states this part has their keys
    own: Words  # those that no other part has

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(word.key for word in self.words)


class _Verb(NamedTuple):
    tense: tuple[str, ...]  # the same in the active and the passive
    word: Word
    is_passive: bool
    adverbs: Words
    end: int


def part_of(core: tuple[object, ...], details: list[Detail], words: Words, own: Words, lexicon: FactWords) -> Part:
    plain = [detail._replace(is_limit=False) for detail in details]
    limits = frozenset(each for each, detail in zip(plain, details, strict=True) if detail.is_limit)
    needed = [word for word in content(words) if word.key not in lexicon.honorific]
    return Part(core, frozenset(plain), limits, needed, own)


def read_part(clause: Conjunct, lexicon: FactWords) -> Part:
    details: list[Detail] = []
    core = _analysed(clause, details, lexicon)
    if core is None:
        core, details = (forms(clause.fronted), forms(clause.words)), []
    if clause.tie:
        details.append(Detail("tie", clause.tie, is_limit=clause.is_bound))
    return part_of(core, details, clause.fronted + clause.words, clause.own, lexicon)


def implied_clauses(clause: Conjunct, lexicon: FactWords) -> Iterator[Words]:
    """ "Police closed the road after a bus crashed" takes for granted that a bus crashed."""
    if not (is_doubted(clause.words, lexicon) or is_limited(clause.fronted + clause.words, lexicon)):
        verb = _verb_group(clause.words, verb_in(clause.words, lexicon) or 0, lexicon)
        for phrase in (clause.fronted, *_phrases(clause.words, lexicon)[1][-1:]):
            if (
                phrase
                and phrase[0].text in lexicon.background
                and _is_event(verb, lexicon)
                and verb_in(phrase, lexicon)
            ):
                yield phrase[1:]


def _analysed(clause: Conjunct, details: list[Detail], lexicon: FactWords) -> tuple[object, ...] | None:
    words = clause.words
    start = verb_in(words, lexicon)
    if start is None or lexicon.verb_second or is_doubted(words, lexicon):
        return None
    verb, subject = _verb_group(words, start, lexicon), words[:start]
    thing, phrases = _phrases(words[verb.end :], lexicon)
    lead, fronted = _phrases(clause.fronted, lexicon)
    if lead or verb_in(thing, lexicon) or not lexicon.relative.isdisjoint(texts(subject)):
        return None
    # A negation or quantifier inside "because ..." reaches no further.
    main = [word for phrase in phrases + fronted if not _is_subordinate(phrase, lexicon) for word in phrase]
    is_narrow = is_limited(words[: verb.end] + thing + main, lexicon)
    adverbs = list(verb.adverbs)
    for side, least in ((subject, 1), (thing, 0)):
        if len(side) > least and side[-1].text in lexicon.manner:
            adverbs.append(side.pop())
    # "Three were seriously hurt" counts only some of the hurt.
    counts = any(word.kind == "figure" for word in subject + thing)
    details += [Detail("manner", (word.form,), is_limit=counts or word.text not in lexicon.manner) for word in adverbs]

    is_scoped = verb.word.text in lexicon.scoped
    if is_scoped and not thing and phrases and phrases[0][0].text == "by" and phrases[0][1].kind == "figure":
        thing = phrases.pop(0)[1:]
    core: list[object] = [verb.tense, verb.word.key]
    agent: Words = []
    if not thing and (verb.is_passive or verb.word.text in lexicon.ergative):
        core += ["patient", noun(subject, "patient", details, lexicon)]
        agent = _take_agent(phrases, verb, lexicon)
    elif thing and not verb.is_passive and verb.word.text not in lexicon.auxiliary:
        core += ["patient", noun(thing, "patient", details, lexicon)]
        agent = subject
    else:
        core += [verb.is_passive, noun(subject, "subject", details, lexicon), noun(thing, "rest", details, lexicon)]
        # "Is the owner" says more than "is an owner".
        details += [Detail("definite", ())] * (texts(thing[:1]) == ("the",))
    if agent:
        details.append(Detail("agent", noun(agent, "agent", details, lexicon), is_limit=is_scoped))
    for group in (fronted, phrases):
        for phrase, found in zip(group, _attached(group, lexicon), strict=True):
            is_limit = not _may_drop(phrase, verb, thing, lexicon)
            details += [detail._replace(is_limit=is_limit) for detail in found]
    if is_narrow:
        details[:] = [detail._replace(is_limit=detail.is_limit or not detail.naming) for detail in details]
    return tuple(core)


def _verb_group(words: Words, start: int, lexicon: FactWords) -> _Verb:
    group, adverbs, end = [words[start]], [], start + 1
    for at in range(start + 1, len(words)):
        word, last = words[at], group[-1].text
        if last not in lexicon.auxiliary or word.kind not in ("plain", "function", "negation", "limit"):
            break
        if word.text in ("not", "never") or word.text in lexicon.manner or word.text in lexicon.adverb:
            adverbs.append(word)
        elif (
            last in lexicon.modal
            or (adverbs and last in ("do", "does", "did"))
            or word.text in lexicon.auxiliary
            or is_participle(word.text, lexicon)
        ):
            group.append(word)
            end = at + 1
        else:
            break
    *helpers, main = texts(group)
    adverbs = [word for word in adverbs if word.start <= words[end - 1].start]
    is_passive = bool(helpers) and helpers[-1] in lexicon.be and is_participle(main, lexicon)
    # "Has closed" is "closed", but "has lived" goes on, and "could not" is not "may not".
    goes_on = main in lexicon.be or main in lexicon.stative or "since" in texts(words) or "not" in texts(adverbs)
    tense = [
        helper if goes_on and helper not in lexicon.be | {"do", "does", "did"} else lexicon.tenses.get(helper, helper)
        for helper in helpers
    ]
    if not helpers and main not in lexicon.auxiliary:
        tense = ["past" if is_past(main, lexicon) else "present"]
    return _Verb(tuple(filter(None, tense)), group[-1], is_passive, adverbs, end)


def _is_event(verb: _Verb, lexicon: FactWords) -> bool:
    return verb.tense == ("past",) and verb.word.text not in lexicon.auxiliary and verb.word.text not in lexicon.stative


def _phrases(words: Words, lexicon: FactWords) -> tuple[Words, list[Words]]:
    """What comes before the first preposition, and each phrase from there on. A subordinate clause runs to the end."""
    parts: list[Words] = [[]]
    for at, word in enumerate(words):
        rest, before = words[at + 1 :], words[at - 1].text if at else ""
        if word.text == "," and rest and _is_subordinate(rest, lexicon):
            return parts[0], [*parts[1:], rest]
        # "Two days after the vote" is one phrase.
        is_measured = before in lexicon.determiner or (
            before.removesuffix("s") in lexicon.duration and words[at - 1].kind != "date"
        )
        if rest and word.text in lexicon.background and not is_measured:
            return parts[0], [*parts[1:], words[at:]]
        if word.text == "," and rest and rest[0].text in lexicon.preposition:
            continue
        continues = before in lexicon.preposition or before in lexicon.determiner
        if word.text in lexicon.preposition and word.text != "of" and rest:
            is_range = at and words[at - 1].kind == rest[0].kind == "figure"
            if not (continues or is_range or (is_measured and word.text in ("after", "before"))):
                parts.append([])
        elif not continues and _opens_bare_time(words, at, lexicon):
            parts.append([supplied("on", word)])
        parts[-1].append(word)
    return parts[0], parts[1:]


def _opens_bare_time(words: Words, at: int, lexicon: FactWords) -> bool:
    """ "Resigned Monday" is "resigned on Monday"."""
    if (
        words[at].text not in lexicon.weekday
        and words[at].text not in lexicon.relative_date
        and words[at].text != "this"
    ):
        return False
    links = lexicon.preposition, lexicon.background
    end = next((end for end in range(at, len(words)) if any(words[end].text in each for each in links)), len(words))
    return (
        words[at].text != "ago"
        and is_time(words[at:end], lexicon)
        and not (at and is_time(words[at - 1 : end], lexicon))
    )


def _is_subordinate(phrase: Words, lexicon: FactWords) -> bool:
    return phrase[0].text in lexicon.background


def _is_plain(phrase: Words, lexicon: FactWords) -> bool:
    """Whether it is a preposition and a noun phrase, and hides no remark or verb."""
    if is_time(phrase[1:], lexicon):
        return True
    is_particle = len(phrase) < 2 or phrase[1].text in lexicon.preposition
    has_remark = any(word.kind == "sign" or word.text == "but" for word in phrase)
    return not (is_particle or has_remark or verb_in(phrase, lexicon) or is_limited(phrase, lexicon))


def _take_agent(phrases: list[Words], verb: _Verb, lexicon: FactWords) -> Words:
    """Remove and return a passive's "by" phrase, unless a later phrase may describe it: "by a man with a gun".

    What happens in a fire, or because of it, the fire does.
    """
    for at, phrase in enumerate(phrases):
        role = phrase[0].text
        if not _is_plain(phrase, lexicon):
            break
        if (
            role in ("in", "because")
            and phrase[-1].text in lexicon.mishap
            and all(each[0].text != "by" for each in phrases)
        ):
            return phrases.pop(at)[1:]
        is_whole = phrase[-1].kind == "name" or all(
            one[0].text not in ("with", "from") for one in phrases[at + 1 :][:1]
        )
        if role == "by" and verb.is_passive and is_whole and not is_time(phrase[1:], lexicon):
            return phrases.pop(at)[1:]
        if _is_subordinate(phrase, lexicon) or _opens_action(phrase, lexicon):
            break
    return []


def _attached(phrases: list[Words], lexicon: FactWords) -> Iterator[list[Detail]]:
    """Each phrase, with the earlier ones that it may describe: Leeds places the riot in "after a riot in Leeds"."""
    times = [is_time(phrase[1:], lexicon) for phrase in phrases]
    roles = [
        "when" if dates and phrase[0].text in ("on", "in", "at", "during") else phrase[0].text
        for phrase, dates in zip(phrases, times, strict=True)
    ]
    # With two times or two places, their order tells which goes with which.
    is_ordered = len(set(roles)) < len(roles)
    hosts: list[tuple[str, ...]] = []
    after_event = False
    for phrase, role, dates in zip(phrases, roles, times, strict=True):
        words = without_articles(phrase[1:], lexicon)
        is_free = (dates or _is_subordinate(phrase, lexicon)) and not (after_event or is_ordered)
        if role == "when" and is_free and "and" not in words:
            # What happened on Monday night happened on Monday, and "3 May" is "May 3".
            yield [Detail(role, (word,)) for word in words if word not in (",", "of")]
        else:
            yield [Detail(role, (words, *(() if is_free else hosts)))]
        is_name = all(word.kind == "name" for word in phrase[1:]) and (role in lexicon.place or role in ("from", "to"))
        if is_ordered or not (dates or is_name):
            hosts.append((role, *words))
        opens_event = not dates and role not in lexicon.place and role not in ("from", "to", "with", "on")
        after_event |= opens_event or _opens_action(phrase, lexicon) or not _is_plain(phrase, lexicon)


def _opens_action(phrase: Words, lexicon: FactWords) -> bool:
    return (
        phrase[0].text == "to"
        and len(phrase) > 1
        and phrase[1].kind in ("plain", "function")
        and phrase[1].text not in lexicon.determiner
    )


def _may_drop(phrase: Words, verb: _Verb, thing: Words, lexicon: FactWords) -> bool:
    """Whether the clause holds without it. What happened on Monday happened; what is safe once boiled need not be."""
    role, is_event, is_scoped = phrase[0].text, _is_event(verb, lexicon), verb.word.text in lexicon.scoped
    if _is_subordinate(phrase, lexicon):
        return role in lexicon.reason or (is_event and not (is_scoped and role == "when"))
    if not (
        _is_plain(phrase, lexicon) and (is_event or (verb.tense == ("will",) and verb.word.text not in lexicon.be))
    ):
        return False
    if is_time(phrase[1:], lexicon):
        return role in lexicon.circumstance
    if is_scoped or is_gerund(phrase[1].text, lexicon):
        return is_event and phrase[1].kind == "figure" and role in ("to", "from")
    # A bare noun narrows the claim: "in mice", "in principle", "with conditions". So may "in a trial".
    is_particular = (
        phrase[1].kind in ("name", "figure") or phrase[1].text == "the" or phrase[1].text in lexicon.possessive
    )
    if role in lexicon.circumstance:
        return is_particular or (
            phrase[1].text in lexicon.indefinite and (role not in ("in", "on") or phrase[-1].text in lexicon.mishap)
        )
    is_complete = bool(thing) or verb.is_passive or verb.word.text in lexicon.intransitive
    # "Was thought to ..." and "failed to ..." are no events by themselves.
    return (
        is_event
        and role in lexicon.complement
        and (is_complete if is_particular else bool(thing) and _opens_action(phrase, lexicon))
    )
