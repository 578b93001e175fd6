"""A sentence, cut into clauses that each hold by themselves. Where that is in doubt, it stays whole."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from classy.redundancy.lexicon import Lexicon, Token, Tokens, texts

_LONGEST_SOURCE = 10  # tokens


class Clause(NamedTuple):
    tokens: Tokens
    # The tokens that only this clause has, for citing it.
    own: Tokens
    # A phrase that came before the subject, and holds for each coordinated clause.
    fronted: Tokens
    # Who says so, or the words that a pronoun may point at. Another clause states this one only in the same scope.
    scope: tuple[str, ...] = ()
    # What it was coordinated with, if it may mean more there than it would alone.
    tie: tuple[str, ...] = ()


def split_clauses(tokens: Tokens, lexicon: Lexicon) -> list[Clause]:
    if len(tokens) > 2 and tokens[0].text in lexicon.openers:
        tokens = tokens[2:] if tokens[1].text == "," else tokens[1:]
    source, said = _attribution(tokens, lexicon)
    if not lexicon.hedges.isdisjoint(texts(said)):
        return [Clause(said, tokens, [], source)]
    fronted, rest = _fronted(said, lexicon)
    if source or not lexicon.limits.isdisjoint(texts(fronted)):
        return [Clause(rest, tokens, fronted, source)]
    rest, asides = _without_appositive(rest, lexicon)
    clauses = [part for clause in _coordinated(rest, fronted, lexicon) for part in _per_object(clause, lexicon)]
    return [*clauses, *asides] if len(clauses) > 1 or asides else [clauses[0]._replace(own=tokens)]


def _attribution(tokens: Tokens, lexicon: Lexicon) -> tuple[tuple[str, ...], Tokens]:
    """The source and the statement, alike for "X said that S" and "S, X said"."""
    words = texts(tokens)
    at = next((index for index, word in enumerate(words) if word in lexicon.reporting_verbs), None)
    if at is None:
        return (), tokens
    if at == len(words) - 1 and "," in words:
        comma = len(words) - 1 - words[::-1].index(",")
        source, said = tokens[comma + 1 :], tokens[:comma]
    elif "that" in words[at + 1 : at + 4]:
        that = words.index("that", at)
        source, said = tokens[:that], tokens[that + 1 :]
    elif lexicon.prepositions.isdisjoint(words[at + 1 : at + 2]) and lexicon.times.isdisjoint(words[at + 1 : at + 3]):
        source, said = tokens[: at + 1], tokens[at + 1 :]
    else:
        return (), tokens
    others = set(texts(source)) - lexicon.reporting_verbs
    is_plain = others.isdisjoint(lexicon.hedges) and others.isdisjoint(lexicon.limits) and "," not in others
    verb = lexicon.find_verb(source)
    is_short = verb and source[verb].text in lexicon.reporting_verbs and len(source) <= _LONGEST_SOURCE
    return (texts(source), said) if is_plain and is_short and lexicon.find_verb(said) else ((), tokens)


def _fronted(tokens: Tokens, lexicon: Lexicon) -> tuple[Tokens, Tokens]:
    words = texts(tokens)
    if len(words) < 4:
        return [], tokens
    if words[0] in lexicon.prepositions or words[0] in lexicon.subordinators or lexicon.is_time(tokens[:2]):
        if words[1] in lexicon.weekdays and words[2] in lexicon.articles:
            return tokens[:2], tokens[2:]
        comma = next(
            (i for i, word in enumerate(words[:-1]) if word == "," and not lexicon.is_time([tokens[i + 1]])), 0
        )
        verb = lexicon.find_verb(tokens, comma + 2)
        # In "About 200 people, the mayor and ...", the comma ends no opening phrase.
        if comma and verb and not (words[0] in lexicon.approximators and tokens[1].is_figure):
            return tokens[:comma], tokens[comma + 1 :]
    return [], tokens


def _without_appositive(tokens: Tokens, lexicon: Lexicon) -> tuple[Tokens, list[Clause]]:
    """An appositive or relative clause is taken out where just one noun can own it: the subject, or a named object."""
    commas = [index for index, token in enumerate(tokens) if token.text == ","]
    if not commas:
        return tokens, []
    start, end = commas[0], commas[1] if len(commas) > 1 else len(tokens)
    aside, after = tokens[start + 1 : end], tokens[end + 1 :]
    verb = lexicon.find_verb(tokens[:start])
    if verb is None:
        host = tokens[:start]
        fits = _is_definite(host, lexicon) and after and (lexicon.is_verb(after[0]) or after[0].text in lexicon.adverbs)
    else:
        host = tokens[verb + 1 : start]
        fits = all(token.capital for token in host) and (not after or after[0].text in lexicon.settings)
    words = texts(aside)
    is_one_noun = host and lexicon.prepositions.isdisjoint(texts(host)) and {"of", "and"}.isdisjoint(texts(host))
    if not (fits and is_one_noun and aside) or "and" in words or not lexicon.pronouns.isdisjoint(words + texts(host)):
        return tokens, []
    if words[0] in ("who", "which") and len(aside) > 1 and lexicon.is_verb(aside[1]):
        # After an object, "which" may mean the whole event.
        predicate = aside[1:] if verb is None or words[0] == "who" else []
    elif words[0] in lexicon.articles or (len(aside) == 1 and aside[0].is_figure):
        # "Ames, the lawyer" only identifies him: he need not be the only one.
        noun = aside[1:] if words[0] == "the" and len(aside) == 2 else aside
        predicate = [] if lexicon.find_verb(aside) else [Token("is", aside[0].start, aside[0].start), *noun]
    else:
        predicate = []
    return (tokens[:start] + after, [Clause(host + predicate, host + aside, [])]) if predicate else (tokens, [])


def _is_definite(subject: Tokens, lexicon: Lexicon) -> bool:
    """Whether two mentions of it are the same thing. "A man" and "three ships" may be others the next time."""
    first = subject[0].text if subject else "a"
    is_other = first in lexicon.determiners or first in lexicon.limits or first in ("one", "someone", "somebody")
    return first == "the" or not (is_other or any(token.is_figure for token in subject[:2]))


def _coordinated(tokens: Tokens, fronted: Tokens, lexicon: Lexicon) -> list[Clause]:
    whole = [Clause(tokens, tokens, fronted)]
    parts = _conjuncts(tokens, lexicon)
    if len(parts) == 1 or parts[-1][0] == (",",) or not all(_is_closed(part, lexicon) for _, part in parts[:-1]):
        return whole
    if any(_interrupts(parts[-1][1], index, lexicon) for index in range(len(parts[-1][1]))):
        return whole
    clauses = [Clause(parts[0][1], parts[0][1], fronted)]
    for joint, part in parts[1:]:
        last = clauses[-1]
        verb = lexicon.find_verb(last.tokens) or 0
        if shares_subject := lexicon.is_verb(part[0]):
            # "Was shot and killed", "wanted to run and hit him": the second verb is not the subject's own act.
            inherits = last.tokens[verb].text in lexicon.auxiliaries and part[0].text not in lexicon.auxiliaries
            # "Arrested and charged Smith": the first verb's object comes later.
            waits = verb == len(last.tokens) - 1 and last.tokens[verb].text not in lexicon.intransitives
            if inherits or waits or "to" in texts(last.own):
                return whole
            clause = Clause(last.tokens[:verb] + part, part, fronted, last.scope)
            is_free = _is_definite(last.tokens[:verb], lexicon)
        else:
            clause = Clause(part, part, fronted)
            is_free = (len(joint) > 1 or _is_finite(part, lexicon)) and "and" not in texts(last.own)
        before = tuple(token.text for token in tokens if token.start < part[0].start)
        # "Closed the port and flooded the town on Monday" may date both.
        shares_time = shares_subject and lexicon.is_time(part[-1:]) and not lexicon.is_time(last.own[-1:])
        if not lexicon.pronouns.isdisjoint(texts(part)):
            clause = clause._replace(scope=before)
        elif shares_time or not is_free or not lexicon.sequels.isdisjoint(texts(part)):
            clause = clause._replace(tie=before)
        clauses.append(clause)
    return clauses


def _conjuncts(tokens: Tokens, lexicon: Lexicon) -> list[tuple[tuple[str, ...], Tokens]]:
    """Runs of tokens that each have a verb, with the commas and conjunctions before them."""
    parts: list[tuple[tuple[str, ...], Tokens]] = [((), [])]
    joint: Tokens = []
    has_verb = False
    for joins, group in groupby(tokens, lambda token: token.text == "," or token.text in lexicon.conjunctions):
        run = list(group)
        if joins:
            joint = run
            continue
        verb = lexicon.find_verb(run, 0)
        opens_phrase = run[0].text in lexicon.prepositions or run[0].text in lexicon.subordinators
        is_clause = verb is not None and not opens_phrase and not lexicon.is_gerund(run[0].text)
        if has_verb and is_clause and (texts(joint) != (",",) or _is_finite(run, lexicon)):
            parts.append((texts(joint), run))
        else:
            parts[-1][1].extend(joint + run)
        has_verb, joint = has_verb or bool(verb), []
    parts[-1][1].extend(joint)
    return parts


def _is_finite(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Whether the verb cannot be a participle, as it is in "two men accused of fraud"."""
    verb = lexicon.find_verb(tokens, 0) or 0
    word, following = tokens[verb].text, texts(tokens[verb + 1 : verb + 2])
    has_object = following and following[0] not in lexicon.prepositions and following[0] != "of"
    return bool(has_object) or word in lexicon.intransitives or not lexicon.is_participle(word)


def _is_closed(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Whether nothing in it can reach over an "and" into the next clause."""
    words = texts(tokens)
    verb = lexicon.find_verb(tokens, 0) or 0
    # In "analysts figure the firm failed", an article inside the subject betrays a verb that is not listed.
    for before, word in pairwise(words[:verb]):
        if word in lexicon.articles and before not in lexicon.prepositions and before not in ("of", "and"):
            return False
    while verb + 1 < len(words) and words[verb] in lexicon.auxiliaries:
        verb += 1
    has_second_verb = lexicon.find_verb(tokens, verb + 1) or any(map(lexicon.is_participle, words[verb + 1 :][-1:]))
    return not has_second_verb and lexicon.limits.isdisjoint(words) and lexicon.subordinators.isdisjoint(words)


def _interrupts(tokens: Tokens, index: int, lexicon: Lexicon) -> bool:
    """Whether a remark starts here, which may qualify all that came before."""
    word, following = tokens[index].text, tokens[min(index + 1, len(tokens) - 1)]
    goes_on = following.text in lexicon.subordinators or lexicon.is_gerund(following.text) or following.is_figure
    return word in ("(", "-") or (word == "," and not goes_on)


def _per_object(clause: Clause, lexicon: Lexicon) -> Iterator[Clause]:
    """A clause for each object of "closed the port and the airport", if they are alike and only a time follows."""
    tokens = clause.tokens
    verb = lexicon.find_verb(tokens) or 0
    words = texts(tokens)
    end = next((i for i in range(verb, len(words)) if words[i] in lexicon.prepositions), len(words))
    runs = groupby(tokens[verb + 1 : end], lambda token: token.text in (",", "and"))
    objects = [list(run) for joins, run in runs if not joins]
    if not (
        verb
        and len(objects) > 1
        and words[end - len(objects[-1]) - 1] == "and"
        and words[verb] not in lexicon.auxiliaries
        and (end == len(words) or lexicon.is_time(tokens[end + 1 :]))
        and _is_definite(tokens[:verb], lexicon)
        and all(banned.isdisjoint(words) for banned in (lexicon.limits, lexicon.collectives, lexicon.pronouns, {"of"}))
        and not any(token.is_figure or lexicon.is_verb(token) for token in tokens[verb + 1 : end])
        and (all(len(one) == 1 for one in objects) or all(one[0].text in lexicon.articles for one in objects))
    ):
        yield clause
        return
    for number, one in enumerate(objects):
        own = one if number else [token for token in clause.own if token.start < one[-1].end]
        yield clause._replace(tokens=tokens[: verb + 1] + one + tokens[end:], own=own)
