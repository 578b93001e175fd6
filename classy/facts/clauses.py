"""A statement, cut into clauses that each hold by themselves. Where that is in doubt, it stays whole."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from classy.facts.lexicon import FactWords
from classy.facts.words import Words, forms, is_time, supplied, texts
from classy.text.grammar.verbs import find_verb, is_gerund, is_participle, is_past, is_verb


class Conjunct(NamedTuple):
    words: Words
    own: Words  # the words that only this clause has
    fronted: Words  # a phrase ahead of the subject, which holds for each coordinated clause
    # What came before it, if it may mean more there than it would alone; if `is_bound`, it means nothing alone.
    tie: tuple[str, ...] = ()
    is_bound: bool = False


def verb_in(words: Words, lexicon: FactWords, first: int = 1) -> int | None:
    return find_verb(texts(words), lexicon, first)


def is_doubted(words: Words, lexicon: FactWords) -> bool:
    """Whether a word may reach over the whole sentence: "if", "or", "allegedly", "in a dream"."""
    return not lexicon.doubt.isdisjoint(texts(words))


def is_limited(words: Words, lexicon: FactWords) -> bool:
    """Whether a clause turns false when a detail is dropped: under a negation, quantifier, comparison or modal."""
    return any(
        word.kind in ("negation", "hedge")
        or word.text in lexicon.limit
        or (len(word.text) > 6 and word.text.endswith(lexicon.superlative_ending))
        for word in words
    )


def split_clauses(words: Words, lexicon: FactWords) -> list[Conjunct]:
    if is_doubted(words, lexicon) or lexicon.verb_second:
        return [Conjunct(words, words, [])]
    fronted, rest = _fronted(_with_time_first(words, lexicon), lexicon)
    if is_limited(fronted, lexicon):
        return [Conjunct(rest, words, fronted)]
    rest, asides = _without_appositive(rest, lexicon)
    clauses = [
        part
        for clause in _coordinated(rest, fronted, lexicon)
        for each in _with_result(clause, lexicon)
        for part in _per_object(each, lexicon)
    ]
    return [*clauses, *asides] if len(clauses) > 1 or asides else [clauses[0]._replace(own=words)]


def _with_time_first(words: Words, lexicon: FactWords) -> Words:
    """ "Acme on Monday named" is "On Monday, Acme named". But in "the vote on Monday", the day is the vote's."""
    verb = verb_in(words, lexicon) or 0
    for at in range(max(verb - 3, 1), verb):
        is_actor = words[at - 1].kind == "name" or words[at - 1].text in lexicon.actors | lexicon.authority
        if (
            is_actor
            and is_time(words[at + (words[at].text == "on") : verb], lexicon)
            and words[at - 1].kind in ("name", "plain")
        ):
            return [*words[at:verb], supplied(",", words[at]), *words[:at], *words[verb:]]
    return words


def _fronted(words: Words, lexicon: FactWords) -> tuple[Words, Words]:
    if len(words) < 4:
        return [], words
    start = int(words[0].text in lexicon.preposition)
    end = max(
        (end for end in range(2 * start or 1, min(8, len(words) - 1)) if is_time(words[start:end], lexicon)), default=0
    )
    while end and words[end - 1].kind != "date":
        end -= 1
    if end and (
        words[end].text in (",", *lexicon.determiner)
        or words[end].kind in ("name", "figure")
        or (start and words[end].kind == "plain")
    ):
        return words[:end], words[end + (words[end].text == ",") :]
    if end or start or words[0].text in lexicon.subordinator:
        comma = next((at for at, word in enumerate(words[:-1]) if word.text == "," and words[at + 1].kind != "date"), 0)
        if comma and verb_in(words, lexicon, comma + 2):
            return words[:comma], words[comma + 1 :]
    return [], words


def _without_appositive(words: Words, lexicon: FactWords) -> tuple[Words, list[Conjunct]]:
    """An appositive or relative clause is taken out where just one noun can own it: the subject, or a named object."""
    commas = [at for at, word in enumerate(words) if word.text == ","]
    if not commas:
        return words, []
    start, end = commas[0], commas[1] if len(commas) > 1 else len(words)
    aside, after = words[start + 1 : end], words[end + 1 :]
    verb = verb_in(words[:start], lexicon)
    if verb is None:
        host = words[:start]
        goes_on = after and (is_verb(after[0].text, lexicon) or after[0].text in lexicon.manner)
        fits = goes_on and _is_definite(host, lexicon)
    else:
        host = words[verb + 1 : start]
        fits = all(word.kind == "name" for word in host) and (not after or after[0].text in lexicon.circumstance)
    said = texts(aside)
    is_one_noun = host and lexicon.preposition.isdisjoint(texts(host)) and lexicon.joint.isdisjoint(texts(host) + said)
    if not (fits and is_one_noun and aside) or not lexicon.pronoun.isdisjoint(said + texts(host)):
        return words, []
    if said[0] in ("who", "which") and len(aside) > 1 and is_verb(said[1], lexicon):
        # After an object, "which" may mean the whole event.
        predicate = aside[1:] if verb is None or said[0] == "who" else []
    elif said[0] in lexicon.article or (len(aside) == 1 and aside[0].kind == "figure"):
        # "Ames, the lawyer" only identifies him: he need not be the only one.
        noun = aside[1:] if said[0] == "the" and len(aside) == 2 else aside
        predicate = [] if verb_in(aside, lexicon) else [supplied("is", aside[0]), *noun]
    else:
        predicate = []
    return (words[:start] + after, [Conjunct(host + predicate, host + aside, [])]) if predicate else (words, [])


def _is_definite(subject: Words, lexicon: FactWords) -> bool:
    """Whether two mentions of it are the same thing. "A man" and "three ships" may be others the next time."""
    if not subject or subject[0].text == "the":
        return bool(subject)
    return subject[0].kind in ("name", "plain") and all(word.kind != "figure" for word in subject[:2])


def _coordinated(words: Words, fronted: Words, lexicon: FactWords) -> list[Conjunct]:
    whole = [Conjunct(words, words, fronted)]
    parts = _conjuncts(words, lexicon)
    if len(parts) == 1 or parts[-1][0] == (",",) or not all(_is_closed(part, lexicon) for _, part in parts[:-1]):
        return whole
    if _has_remark(parts[-1][1], lexicon):
        return whole
    clauses = [Conjunct(parts[0][1], parts[0][1], fronted)]
    for joint, part in parts[1:]:
        last = clauses[-1]
        verb = verb_in(last.words, lexicon) or 0
        if shares_subject := is_verb(part[0].text, lexicon):
            # "Was shot and killed", "wanted to run and hit him": the second verb is not the subject's own act.
            inherits = last.words[verb].text in lexicon.auxiliary and part[0].text not in lexicon.auxiliary
            # "Arrested and charged Smith": the first verb's object comes later.
            waits = verb == len(last.words) - 1 and last.words[verb].text not in lexicon.intransitive
            intends = any(word.text == "to" and after.kind == "plain" for word, after in pairwise(last.own))
            if inherits or waits or intends or "be" in texts(last.own):
                return whole
            clause, is_free = (
                Conjunct(last.words[:verb] + part, part, fronted),
                _is_definite(last.words[:verb], lexicon),
            )
            # "Closed the port and flooded the town on Monday" may date both.
            is_free &= part[-1].kind != "date" or last.own[-1].kind == "date"
        else:
            clause = Conjunct(part, part, fronted)
            is_free = (len(joint) > 1 or _is_finite(part, lexicon)) and "and" not in texts(last.own)
        is_bound = not lexicon.pronoun.isdisjoint(texts(part)) or (shares_subject and last.is_bound)
        if is_bound or not is_free or not lexicon.sequel.isdisjoint(texts(part)):
            clause = clause._replace(tie=forms(word for word in words if word.start < part[0].start), is_bound=is_bound)
        clauses.append(clause)
    return clauses


def _conjuncts(words: Words, lexicon: FactWords) -> list[tuple[tuple[str, ...], Words]]:
    """Runs of words that each have a verb, with the commas and conjunctions before them."""
    parts: list[tuple[tuple[str, ...], Words]] = [((), [])]
    joint: Words = []
    has_verb = False
    for joins, group in groupby(words, lambda word: word.text == "," or word.text in lexicon.joint):
        run = list(group)
        if joins:
            joint = run
            continue
        verb, first = verb_in(run, lexicon, 0), run[0].text
        opens_phrase = first in lexicon.preposition or first in lexicon.subordinator or first in lexicon.relative
        is_clause = verb is not None and not opens_phrase and not is_gerund(first, lexicon)
        if has_verb and is_clause and (texts(joint) != (",",) or _is_finite(run, lexicon)):
            parts.append((texts(joint), run))
        else:
            parts[-1][1].extend(joint + run)
        has_verb, joint = has_verb or bool(verb), []
    parts[-1][1].extend(joint)
    return parts


def _is_finite(words: Words, lexicon: FactWords) -> bool:
    """Whether the verb cannot be a participle, as it is in "two men accused of fraud"."""
    verb = verb_in(words, lexicon, 0) or 0
    word, following = words[verb].text, texts(words[verb + 1 : verb + 2])
    has_object = bool(following) and following[0] not in lexicon.preposition
    return has_object or word in lexicon.intransitive or not is_participle(word, lexicon)


def _is_closed(words: Words, lexicon: FactWords) -> bool:
    """Whether nothing in it can reach over an "and" into the next clause."""
    said, verb = texts(words), verb_in(words, lexicon, 0) or 0
    # In "analysts figure the firm failed", an article inside the subject betrays a verb that is not listed.
    for before, word in pairwise(said[:verb]):
        if word in lexicon.article and before not in lexicon.preposition and before not in lexicon.joint:
            return False
    while verb + 1 < len(said) and said[verb] in lexicon.auxiliary:
        verb += 1
    has_second_verb = verb_in(words, lexicon, verb + 1) or (verb + 1 < len(said) and is_participle(said[-1], lexicon))
    return not (has_second_verb or is_limited(words, lexicon)) and lexicon.subordinator.isdisjoint(said)


def _has_remark(words: Words, lexicon: FactWords) -> bool:
    """Whether it ends in a remark, which may qualify all that came before."""
    return any(
        word.text in ("(", "-", "--")
        or (
            word.text == ","
            and not (
                is_gerund(after.text, lexicon) or after.text in lexicon.background or after.kind in ("figure", "date")
            )
        )
        for word, after in pairwise(words)
    )


def _with_result(clause: Conjunct, lexicon: FactWords) -> list[Conjunct]:
    """ "The bus crashed, killing three" says that the bus crashed, and that it killed three by that."""
    words = clause.words
    said, verb = texts(words), verb_in(words, lexicon) or 0
    comma = said.index(",") if "," in said[:-2] else 0
    main, result = words[:comma], words[comma + 1 :]
    is_result = 0 < verb < comma and is_gerund(said[comma + 1], lexicon) and is_past(said[verb], lexicon)
    if not is_result or not _is_closed(main, lexicon) or _has_remark(result, lexicon) or clause.is_bound:
        return [clause]
    clauses = [clause._replace(words=main, own=[word for word in clause.own if word.start < words[comma].start])]
    joints = [
        at
        for at, word in enumerate(result[:-1])
        if word.text in lexicon.additive and is_gerund(result[at + 1].text, lexicon)
    ]
    for start, end in pairwise([-1, *joints, len(result)]):
        own = result[start + 1 : end]
        past = own[0]._replace(text=own[0].text.removesuffix("ing") + "ed")
        is_bound = not lexicon.pronoun.isdisjoint(texts(own))
        clauses.append(Conjunct([*words[:verb], past, *own[1:]], own, clause.fronted, forms(main), is_bound))
    return clauses


def _per_object(clause: Conjunct, lexicon: FactWords) -> Iterator[Conjunct]:
    """A clause for each object of "closed the port and the airport", if they are alike and only a time follows."""
    words = clause.words
    said, verb = texts(words), verb_in(words, lexicon) or 0
    end = next((at for at in range(verb, len(said)) if said[at] in lexicon.preposition), len(said))
    runs = groupby(words[verb + 1 : end], lambda word: word.text in (",", "and"))
    objects = [list(run) for joins, run in runs if not joins]
    if not (
        verb
        and len(objects) > 1
        and said[end - len(objects[-1]) - 1] == "and"
        and said[verb] not in lexicon.auxiliary
        and (end == len(said) or is_time(words[end + 1 :], lexicon))
        and _is_definite(words[:verb], lexicon)
        and not is_limited(words, lexicon)
        and lexicon.collective.isdisjoint(said)
        and lexicon.pronoun.isdisjoint(said)
        and not any(word.kind == "figure" or is_verb(word.text, lexicon) for word in words[verb + 1 : end])
        and (all(len(one) == 1 for one in objects) or all(one[0].text in lexicon.article for one in objects))
    ):
        yield clause
        return
    for number, one in enumerate(objects):
        own = one if number else [word for word in clause.own if word.start < one[-1].end]
        yield clause._replace(words=words[: verb + 1] + one + words[end:], own=own)
