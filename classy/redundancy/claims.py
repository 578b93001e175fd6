"""What a clause states: who did what to whom, and details that may be dropped.

Aligned words show that two sentences are about the same thing, not that they say the same. A claim keeps every word
of its clause, and gives up only order and voice where those cannot matter. A clause that these rules do not
understand is all core, so that only the same words state it.
"""

from collections.abc import Hashable
from typing import NamedTuple

from classy.redundancy.clauses import Clause
from classy.redundancy.lexicon import Lexicon, Token, Tokens, texts

# A role, such as "agent" or a preposition; its words; and the earlier phrases that it may belong to.
Detail = tuple[str, tuple[str, ...], tuple[tuple[str, ...], ...]]


class Claim(NamedTuple):
    """A claim states every other that has its context and core, and only details of its own."""

    context: Hashable
    core: tuple[object, ...]
    details: frozenset[Detail]


class _Verb(NamedTuple):
    tense: tuple[str, ...]
    word: str
    passive: bool
    end: int


def read_claim(clause: Clause, context: Hashable, lexicon: Lexicon) -> Claim:
    tie: set[Detail] = {("tie", clause.tie, ())} if clause.tie else set()
    core, details = _analysed(clause, lexicon) or ((texts(clause.fronted), texts(clause.tokens)), set())
    return Claim((context, clause.scope), core, frozenset(details | tie))


def setting_details(tokens: Tokens, lexicon: Lexicon) -> list[tuple[Detail, Tokens]]:
    """For "It was on Monday in Leeds", which only places the event before it: each phrase. Else nothing."""
    words = texts(tokens)
    if words[:2] not in (("it", "was"), ("it", "happened"), ("it", "occurred"), ("this", "happened")):
        return []
    head, phrases = _phrases(tokens[2:], lexicon)
    is_plain = lexicon.hedges.isdisjoint(words) and all(_is_plain(phrase, lexicon) for phrase in phrases)
    if head or not is_plain or any(phrase[0].text not in lexicon.settings for phrase in phrases):
        return []
    return [((*_role(phrase, lexicon), ()), phrase) for phrase in phrases]


def _analysed(clause: Clause, lexicon: Lexicon) -> tuple[tuple[object, ...], set[Detail]] | None:
    tokens = clause.tokens
    start = lexicon.find_verb(tokens)
    if start is None or not lexicon.hedges.isdisjoint(texts(tokens)):
        return None
    verb = _verb_group(tokens, start, lexicon)
    subject = tokens[:start]
    thing, phrases = _phrases(tokens[verb.end :], lexicon)
    lead, fronted = _phrases(clause.fronted, lexicon)
    # A negation or quantifier inside "because ..." reaches no further.
    main = [token for phrase in phrases + fronted if not _is_subordinate(phrase, lexicon) for token in phrase]
    if lead or _has_limit(tokens[: verb.end] + thing + main, lexicon) or lexicon.find_verb(thing):
        return None

    adverbs = [token.text for token in tokens[start : verb.end] if token.text in lexicon.adverbs]
    for part, least in ((subject, 1), (thing, 0)):
        if len(part) > least and part[-1].text in lexicon.adverbs and not part[-1].capital:
            adverbs.append(part.pop().text)
    details: set[Detail] = {("manner", (adverb,), ()) for adverb in adverbs}

    core: list[object] = [verb.tense, lexicon.verb(verb.word) if verb.word not in lexicon.auxiliaries else verb.word]
    if verb.passive and not thing:
        core += ["patient", _noun(subject, "patient", details, lexicon)]
        if agent := _take_agent(phrases, lexicon):
            details.add(("agent", _noun(agent, "agent", details, lexicon), ()))
    elif thing and not verb.passive and verb.word not in lexicon.auxiliaries:
        core += ["patient", _noun(thing, "patient", details, lexicon)]
        details.add(("agent", _noun(subject, "agent", details, lexicon), ()))
    else:
        core += [verb.passive, _noun(subject, "subject", details, lexicon), _noun(thing, "rest", details, lexicon)]
        # "Is the owner" says more than "is an owner".
        if texts(thing[:1]) == ("the",):
            details.add(("definite", (), ()))

    needed = set()
    is_measure = not lexicon.changes.isdisjoint(texts(tokens[: verb.end] + thing))
    for group in (fronted, phrases):
        for phrase, detail in zip(group, _attached(group, lexicon), strict=True):
            details.add(detail)
            if not _may_drop(phrase, verb, thing, is_measure, lexicon):
                needed.add(detail)
    return (*core, frozenset(needed)), details


def _has_limit(tokens: Tokens, lexicon: Lexicon) -> bool:
    return any(
        token.text in lexicon.limits and not _approximates(tokens, index, lexicon) for index, token in enumerate(tokens)
    )


def _approximates(tokens: Tokens, index: int, lexicon: Lexicon) -> bool:
    return tokens[index].text in lexicon.approximators and any(token.is_figure for token in tokens[index + 1 :][:1])


def _verb_group(tokens: Tokens, start: int, lexicon: Lexicon) -> _Verb:
    """Auxiliaries and the main verb, with a tense that is the same in the active and the passive."""
    words, end = [tokens[start].text], start + 1
    for index in range(start + 1, len(tokens)):
        word = tokens[index].text
        if words[-1] not in lexicon.auxiliaries or tokens[index].capital:
            break
        if word not in lexicon.adverbs:
            if not (words[-1] == "will" or word in lexicon.auxiliaries or lexicon.is_participle(word)):
                break
            words.append(word)
            end = index + 1
    *helpers, main = words
    helpers = ["has" if helper == "have" else helper for helper in helpers]
    if helpers and helpers[-1] in lexicon.passive_tenses and lexicon.is_participle(main):
        return _Verb(tuple(filter(None, [*helpers[:-1], lexicon.passive_tenses[helpers[-1]]])), main, True, end)
    return _Verb(tuple(helpers) or ("past" if lexicon.is_past(main) else "present",), main, False, end)


def _noun(tokens: Tokens, role: str, details: set[Detail], lexicon: Lexicon) -> tuple[str, ...]:
    """A noun phrase less its article. Adjectives that only describe it go to `details`."""
    words = texts(tokens)
    if not lexicon.bound_to_article.isdisjoint(words) or any(token.is_figure for token in tokens):
        return words
    # "A fire at the plant" is a fire.
    place = next((index for index, word in enumerate(words[:-1]) if word in lexicon.places), 0)
    if place > 1 and words[0] in ("a", "an") and (words[place + 1] == "the" or tokens[place + 1].capital):
        details.add((f"{role} {words[place]}", words[place + 1 :], ()))
        words = words[:place]
    first = int(len(words) > 1 and words[0] in lexicon.articles)
    while first + 1 < len(words) and words[first] in lexicon.modifiers and words[first + 1] not in ("of", "and"):
        if tokens[first + 1].capital or (tokens[first].capital and tokens[first].start):
            break
        details.add((f"{role} {words[first]}", (), ()))
        first += 1
    return words[first:]


def _phrases(tokens: Tokens, lexicon: Lexicon) -> tuple[Tokens, list[Tokens]]:
    """What comes before the first preposition, and each phrase from there on. A subordinate clause runs to the end."""
    parts: list[Tokens] = [[]]
    for index, token in enumerate(tokens):
        word, rest = token.text, tokens[index + 1 :]
        before = tokens[index - 1] if index else Token("", 0, 0)
        if word == "," and rest and _is_subordinate(rest, lexicon):
            return parts[0], [*parts[1:], rest]
        # "Two days after the vote" is one phrase.
        is_measured = before.text in lexicon.determiners or before.text.removesuffix("s") in lexicon.durations
        if rest and word in lexicon.subordinators and not is_measured:
            return parts[0], [*parts[1:], tokens[index:]]
        if word == "," and rest and rest[0].text in lexicon.prepositions:
            continue
        continues = before.text in lexicon.prepositions or before.text in lexicon.determiners
        continues |= is_measured and word in ("after", "before")
        if word in lexicon.prepositions and rest:
            is_range = index and before.is_figure and rest[0].is_figure and not lexicon.is_time([before])
            if not (continues or is_range or _approximates(tokens, index, lexicon)):
                parts.append([])
        elif not continues and _opens_bare_time(tokens, index, lexicon):
            parts.append([Token("on", token.start, token.start)])
        parts[-1].append(token)
    return parts[0], parts[1:]


def _opens_bare_time(tokens: Tokens, index: int, lexicon: Lexicon) -> bool:
    """ "Resigned Monday" is "resigned on Monday"."""
    word = tokens[index].text
    if word not in lexicon.weekdays and word not in lexicon.relative_dates:
        return False
    end = next((i for i in range(index, len(tokens)) if tokens[i].text in lexicon.prepositions), len(tokens))
    return lexicon.is_time(tokens[index:end]) and not (index and lexicon.is_time(tokens[index - 1 : end]))


def _is_subordinate(phrase: Tokens, lexicon: Lexicon) -> bool:
    return phrase[0].text in lexicon.subordinators or (lexicon.is_gerund(phrase[0].text) and not phrase[0].capital)


def _is_plain(phrase: Tokens, lexicon: Lexicon) -> bool:
    """Whether it is a preposition and a noun phrase, and hides no remark or verb."""
    if lexicon.is_time(phrase[1:]):
        return True
    has_sign = not all(token.text[0].isalnum() or token.is_figure for token in phrase)
    is_particle = len(phrase) < 2 or phrase[1].text in lexicon.prepositions - lexicon.approximators
    has_clause = lexicon.find_verb(phrase) or "but" in texts(phrase)
    return not (has_sign or is_particle or has_clause or _has_limit(phrase, lexicon))


def _take_agent(phrases: list[Tokens], lexicon: Lexicon) -> Tokens:
    """Remove and return a passive's "by" phrase, unless a later phrase may describe it: "by a man with a gun"."""
    for index, phrase in enumerate(phrases):
        if not _is_plain(phrase, lexicon):
            break
        is_whole = phrase[-1].capital or all(one[0].text not in ("with", "from") for one in phrases[index + 1 :][:1])
        if phrase[0].text == "by" and is_whole and not lexicon.is_time(phrase[1:]):
            return phrases.pop(index)[1:]
        if _is_subordinate(phrase, lexicon) or _opens_action(phrase, lexicon):
            break
    return []


def _role(phrase: Tokens, lexicon: Lexicon) -> tuple[str, tuple[str, ...]]:
    role, *words = texts(phrase)
    # "While hunting quail" is "during a quail hunt".
    if role == "while" and len(words) == 2 and lexicon.is_gerund(words[0]):
        return "during", (words[1], words[0].removesuffix("ing"))
    has_article = len(words) > 1 and words[0] in lexicon.articles and words[1] not in lexicon.bound_to_article
    return role, tuple(words[has_article:])


def _attached(phrases: list[Tokens], lexicon: Lexicon) -> list[Detail]:
    """Each phrase, with the earlier ones that it may describe: Leeds places the riot in "after a riot in Leeds"."""
    times = [lexicon.is_time(phrase[1:]) for phrase in phrases]
    kinds = ["time" if is_time else phrase[0].text for phrase, is_time in zip(phrases, times, strict=True)]
    # With two times or two places, their order tells which goes with which.
    is_ordered = len(set(kinds)) < len(kinds)
    details: list[Detail] = []
    hosts: list[tuple[str, ...]] = []
    after_event = False
    for phrase, is_time in zip(phrases, times, strict=True):
        role, words = _role(phrase, lexicon)
        is_free = (is_time or _is_subordinate(phrase, lexicon)) and not (after_event or is_ordered)
        details.append((role, words, () if is_free else tuple(hosts)))
        is_name = all(token.capital for token in phrase[1:])
        if is_ordered or not (is_time or (is_name and role in lexicon.places)):
            hosts.append((role, *words))
        after_event |= _opens_action(phrase, lexicon) or role in lexicon.events or not _is_plain(phrase, lexicon)
    return details


def _is_bare(phrase: Tokens, lexicon: Lexicon) -> bool:
    """Whether no article, name or figure follows the preposition."""
    return not any(token.capital or token.is_figure or token.text in lexicon.determiners for token in phrase[1:2])


def _opens_action(phrase: Tokens, lexicon: Lexicon) -> bool:
    return phrase[0].text == "to" and _is_bare(phrase, lexicon)


def _may_drop(phrase: Tokens, verb: _Verb, thing: Tokens, is_measure: bool, lexicon: Lexicon) -> bool:
    """Whether the clause is still true without the phrase. What happened on Monday happened; what is safe in small
    doses need not be safe."""
    role = phrase[0].text
    is_event = verb.tense in (("past",), ("has",), ("had",)) and verb.word not in lexicon.auxiliaries
    if _is_subordinate(phrase, lexicon):
        return is_event or role in ("because", "although", "though", "whereas")
    # "In mice" and "before tax" narrow the claim.
    narrows = role in ("in", "before") and _is_bare(phrase, lexicon) and not phrase[-1].capital
    if narrows or not _is_plain(phrase, lexicon):
        return False
    if is_measure:
        return is_event and (lexicon.is_time(phrase[1:]) or phrase[1].is_figure or role in ("despite", "amid"))
    if is_event:
        is_complete = thing or verb.passive or verb.word in lexicon.intransitives
        # "Was thought to ..." and "failed to ..." are no events by themselves.
        is_infinitive = _opens_action(phrase, lexicon) and not thing
        return role in lexicon.settings or (role in lexicon.details and bool(is_complete) and not is_infinitive)
    is_particular = verb.tense == ("will",) or any(token.is_figure or token.text in ("a", "an") for token in thing[:1])
    return role in lexicon.settings and is_particular and (phrase[-1].capital or lexicon.is_time(phrase[1:]))
