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
from classy.facts.words import Word, Words, content, is_time, supplied, texts, wording
from classy.text.grammar.verbs import is_participle, is_past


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
    needed = [word for word in content(words) if word.form not in lexicon.honorific]
    return Part(core, frozenset(plain), limits, needed, own)


def read_part(clause: Conjunct, lexicon: FactWords) -> Part:
    details: list[Detail] = []
    core = _analysed(clause, details, lexicon)
    if core is None:
        core, details = (wording(clause.fronted, lexicon), wording(clause.words, lexicon)), []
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
    main = [word for phrase in phrases + fronted if phrase[0].text not in lexicon.background for word in phrase]
    limiting = {word.text for word in words[: verb.end] + thing + main if is_limited([word], lexicon)}
    adverbs = list(verb.adverbs)
    for side, least in ((subject, 1), (thing, 0)):
        if len(side) > least and side[-1].text in lexicon.manner:
            adverbs.append(side.pop())
    # "Three were seriously hurt" counts only some of the hurt.
    counts = any(word.kind == "figure" for word in subject + thing)
    details += [Detail("manner", (word.form,), is_limit=counts or word.text not in lexicon.manner) for word in adverbs]
    core = _roles(subject, verb, thing, phrases, details, lexicon)
    for group in (fronted, phrases):
        for phrase, found in zip(group, _attached(group, lexicon), strict=True):
            is_limit = not _may_drop(phrase, verb, thing, lexicon)
            details += [detail._replace(is_limit=is_limit) for detail in found]
    for at, detail in enumerate(details):
        # That all flights were cancelled on Monday says that all were.
        if limiting - ({"all"} if detail.role == "when" else set()) and detail.naming in ("", "place"):
            details[at] = detail._replace(is_limit=True)
    has_figure = any(word.kind == "figure" for word in words)
    return (
        verb.tense,
        verb.word.text if verb.word.text in lexicon.numerical and not has_figure else verb.word.key,
        *core,
    )


def _roles(
    subject: Words, verb: _Verb, thing: Words, phrases: list[Words], details: list[Detail], lexicon: FactWords
) -> tuple[object, ...]:
    """Who undergoes the action, and what else completes the verb. Who acts is a detail, as in the passive."""
    if verb.word.key in lexicon.moving and phrases and phrases[0][0].text == "by" and phrases[0][1].kind == "figure":
        thing = thing + phrases.pop(0)[1:]
    if verb.is_passive or (verb.word.text in lexicon.ergative and not thing):
        agent, patient, rest = _take_agent(phrases, verb, lexicon), subject, thing
    elif thing and verb.word.text not in lexicon.auxiliary:
        # "Fined Acme $4 million" and "convicted Lee of fraud" do it to the one who is named.
        named = next((at for at, word in enumerate(thing) if word.kind != "name"), 0)
        goes_on = named and (thing[named].kind == "figure" or thing[named].text in ("of", *lexicon.article))
        agent, patient, rest = subject, thing[:named] if goes_on else thing, thing[named:] if goes_on else []
    else:
        # "Is the owner" says more than "is an owner".
        details += [Detail("definite", ())] * (texts(thing[:1]) == ("the",))
        return "subject", noun(subject, "subject", details, lexicon), noun(thing, "rest", details, lexicon)
    if agent:
        is_limit = verb.word.text in lexicon.decision
        details.append(Detail("agent", noun(agent, "agent", details, lexicon), is_limit=is_limit))
    return "patient", noun(patient, "patient", details, lexicon), without_articles(rest, lexicon)


def _verb_group(words: Words, start: int, lexicon: FactWords) -> _Verb:
    said, verbs = texts(words), [start]
    for at in range(start + 1, len(said)):
        word, last = said[at], said[verbs[-1]]
        if last not in lexicon.auxiliary or words[at].kind in ("name", "figure", "date", "sign"):
            break
        if word not in ("not", "never") and word not in lexicon.manner and word not in lexicon.adverb:
            takes_base = last in lexicon.modal or (last in lexicon.do and at > verbs[-1] + 1)
            if not (takes_base or word in lexicon.auxiliary or is_participle(word, lexicon)):
                break
            verbs.append(at)
    *helpers, main = (said[at] for at in verbs)
    adverbs = [words[at] for at in range(start, verbs[-1]) if at not in verbs]
    # "Has closed" is "closed", but "has lived" goes on, and "could not" is not "may not".
    is_literal = main in lexicon.be or main in lexicon.stative or "since" in said or "not" in texts(adverbs)
    tenses = lexicon.tenses if is_literal else lexicon.tenses | lexicon.loose_tenses
    tense = [tenses.get(helper, helper) for helper in helpers]
    if not helpers and main not in lexicon.auxiliary:
        tense = ["past" if is_past(main, lexicon) else "present"]
    is_passive = bool(helpers) and helpers[-1] in lexicon.be and is_participle(main, lexicon)
    return _Verb(tuple(filter(None, tense)), words[verbs[-1]], is_passive, adverbs, verbs[-1] + 1)


def _is_event(verb: _Verb, lexicon: FactWords) -> bool:
    return verb.tense == ("past",) and verb.word.text not in lexicon.auxiliary and verb.word.text not in lexicon.stative


def _phrases(words: Words, lexicon: FactWords) -> tuple[Words, list[Words]]:
    """What comes before the first preposition, and each phrase from there on. A subordinate clause runs to the end."""
    parts: list[Words] = [[]]
    for at, word in enumerate(words):
        rest, before = words[at + 1 :], words[at - 1].text if at else ""
        if word.text == "," and rest and rest[0].text in lexicon.background:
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
        if phrase[0].text in lexicon.background or _opens_action(phrase, lexicon):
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
        is_free = (dates or phrase[0].text in lexicon.background) and not (after_event or is_ordered)
        if role == "when" and is_free and "and" not in words:
            # What happened on Monday night happened on Monday, and "3 May" is "May 3".
            yield [Detail(role, (word,)) for word in words if word not in (",", "of")]
        else:
            yield [Detail(role, (words, *(() if is_free else hosts)))]
        is_name = all(word.kind == "name" for word in phrase[1:]) and (role in lexicon.place or role in ("from", "to"))
        if is_ordered or not (dates or is_name):
            hosts.append((role, *words))
        is_bare = lexicon.determiner.isdisjoint(texts(phrase[1:2])) and role not in lexicon.subordinator
        opens_event = not (dates or is_bare or role in lexicon.place or role in ("from", "to", "with", "on"))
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
    role, is_event = phrase[0].text, _is_event(verb, lexicon)
    # A crash in Leeds is a crash, but a law that was blocked in Texas may stand elsewhere.
    happens = verb.word.key in lexicon.happenings and (is_event or verb.tense == ("will",))
    if role in lexicon.background:
        return role in lexicon.reason or (is_event and (happens or role in ("after", "following")))
    if not _is_plain(phrase, lexicon):
        return False
    if role == "despite":
        return is_event
    if is_time(phrase[1:], lexicon):
        return role in lexicon.circumstance and (is_event or (verb.tense == ("will",) and verb.word.text != "be"))
    if _opens_action(phrase, lexicon):
        # A count that is done "to save money" is complete without its purpose.
        return is_event and any(word.kind == "figure" for word in thing)
    if verb.word.key in lexicon.moving and role in ("to", "from"):
        return is_event and bool(thing) and phrase[1].kind == "figure"
    # A bare noun narrows the claim: "in mice", "in principle", "with conditions". So may "in a trial".
    opening = phrase[1].text
    is_particular = phrase[1].kind == "name" or (is_event and (opening == "the" or opening in lexicon.possessive))
    is_particular |= is_event and phrase[1].kind == "figure" and role not in lexicon.place
    is_particular |= opening in lexicon.indefinite and (role in ("near", "into") or phrase[-1].text in lexicon.mishap)
    return happens and is_particular and (role in lexicon.circumstance or role in lexicon.complement)
