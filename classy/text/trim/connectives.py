"""Lead and medial adverbs and stock phrases, which lean on a context that a summary lacks."""

from functools import cached_property

from classy.language import lexicon
from classy.text.grammar.verbs import has_verb, is_verb
from classy.text.trim.cuts import QUOTED, Cut
from classy.text.trim.rules import Rules

_LONGEST_PHRASE = 60
_LONGEST_BARE_LEAD = 8
_MOST_LEADS = 4
_LONGEST_SPEAKER = 5


class Connectives(Rules):
    FILE = "trim/connectives"

    lead = lexicon.phrases()
    lead_before_subject = lexicon.phrases()
    lead_conjunction = lexicon.phrases()
    lead_bare = lexicon.phrases()
    lead_idiom = lexicon.phrases()
    medial = lexicon.phrases()
    medial_never_last = lexicon.phrases()
    medial_correlative = lexicon.phrases()
    limiting = lexicon.phrases()
    inferring = lexicon.phrases()
    no_opening = lexicon.words()
    restricting = lexicon.words()
    directive = lexicon.words()
    medial_not_after_introduction = lexicon.words()
    medial_not_after = lexicon.words()
    medial_binds_back = lexicon.words()
    medial_bare = lexicon.words()
    medial_bare_not_after = lexicon.words()
    medial_bare_not_before = lexicon.words()
    medial_free_choice = lexicon.words()
    limited_by_here = lexicon.words()

    @cached_property
    def bare_leads(self) -> frozenset[str]:
        return self.lead_conjunction | self.lead_bare

    @cached_property
    def bare_lead_starts(self) -> frozenset[str]:
        return frozenset(phrase.partition(" ")[0] for phrase in self.bare_leads)


def connective_cuts(masked: str, tokens: list[str], rules: Connectives, bold: bool) -> list[Cut]:
    """`tokens` is `masked` split at its spaces."""
    cuts: list[Cut] = []
    start = 0
    may_lead = ", " in masked[:_LONGEST_PHRASE] or tokens[0].lower() in rules.bare_lead_starts
    while may_lead and len(cuts) < _MOST_LEADS and (length := _lead_length(masked[start:], rules)):
        if not bold and _carries_scope(masked[start : start + length], tokens, rules):
            break
        cuts.append(Cut(start, start + length))
        start += length
    inner = _after_speaker(masked, start, rules) if start and masked[start - 2] == "," else []
    if ", " in masked and " ," not in masked:
        inner += _between_commas(masked, start, rules)
    if "; " in masked:
        inner += _after_semicolons(masked, rules)
    if not rules.medial_bare.isdisjoint(tokens):
        inner += _single_words(masked[start:].split(" "), start, rules)
    if "here" in tokens:
        inner += _dateline_here(masked, rules)
    if not inner:
        return cuts
    return cuts + [cut for cut in inner if bold or not _carries_scope(masked[cut.start : cut.end], tokens, rules)]


def has_connective(text: str, code: str) -> bool:
    """It opens on a connective, or has the "here" of a dateline."""
    rules = Connectives.of(code)
    return bool(_lead_length(text, rules) or (" here " in text and _dateline_here(text, rules)))


def _carries_scope(connective: str, tokens: list[str], rules: Connectives) -> bool:
    """ "Instead, take aspirin" and "Therefore you must pay" hold only in the case that was just described."""
    phrase = connective.strip(", ").lower()
    return phrase in rules.limiting or (phrase in rules.inferring and not rules.directive.isdisjoint(tokens))


def _dateline_here(masked: str, rules: Connectives) -> list[Cut]:
    """The "here" of "said here Tuesday" points to a dateline, which a summary lacks."""
    head, _, tail = masked.partition(" here ")
    before, after = head.rpartition(", ")[2].split(), tail.lower().removeprefix("on ").partition(" ")[0]
    is_event = rules.limited_by_here.isdisjoint(map(str.lower, before))
    return [Cut(len(head), len(head) + len(" here"))] if is_event and after.rstrip(",.") in rules.day else []


def _lead_length(text: str, rules: Connectives) -> int:
    """How many characters the opening phrase takes, with its comma and space; 0 if there is none."""
    comma = text.find(", ", 0, _LONGEST_PHRASE)
    if comma > 0:
        phrase = text[:comma].lower().replace("’", "'")
        if phrase in rules.lead or phrase in rules.lead_before_subject:
            rest = text[comma + 2 :].split(" ", 2)
            if len(rest) > 2 and rest[0] and _opens_clause(rest, phrase in rules.lead_before_subject, rules):
                return comma + 2
            return 0
    if text[: text.find(" ")].lower() not in rules.bare_lead_starts:
        return 0
    words = text.split(" ", _LONGEST_BARE_LEAD + 2)
    for count in range(min(_LONGEST_BARE_LEAD, len(words) - 3), 0, -1):
        phrase = " ".join(words[:count])
        if phrase.lower() in rules.bare_leads and words[count]:
            needs_subject = phrase.lower() not in rules.lead_conjunction
            if " ".join(words[: count + 2]).lower() in rules.lead_idiom:
                return 0
            return len(phrase) + 1 if _opens_clause(words[count:], needs_subject, rules) else 0
    return 0


def _opens_clause(words: list[str], needs_subject: bool, rules: Connectives) -> bool:
    """A verb in first place would leave a clause without its subject or, in Dutch, an inverted one."""
    first = words[0]
    if needs_subject:
        is_plural = first.endswith("s") and first not in rules.finite and is_verb(words[1], rules)
        return rules.starts_subject(first) or is_plural
    return (first[0].isalnum() or first[0] in "$£€") and first not in rules.finite and first not in rules.no_opening


def _after_speaker(masked: str, start: int, rules: Connectives) -> list[Cut]:
    """The second comma of "However, he said, the ..." goes with the first."""
    speaker, _, rest = masked[start:].partition(", ")
    words = speaker.split()
    if 2 <= len(words) <= _LONGEST_SPEAKER and words[-1] in rules.neutral_reporting and rest[:1].isalnum():
        following = rest.partition(", ")[0]
        if not rest.startswith(QUOTED) and following not in rules.medial and not rules.verb_second:
            return [Cut(start + len(speaker), start + len(speaker) + 1)]
    return []


def _between_commas(masked: str, start: int, rules: Connectives) -> list[Cut]:
    parts = masked[start:].split(", ")
    phrases = rules.medial
    if phrases.isdisjoint(parts) and parts[-1][:-1] not in phrases:
        return []
    cuts: list[Cut] = []
    position = start + len(parts[0])
    for index, part in enumerate(parts[1:], 1):
        end = position + 2 + len(part)
        shares_comma = cuts and cuts[-1].end > position
        if index == len(parts) - 1:
            # "Bolt will, too" is nothing without its last word.
            phrase = "" if parts[-2].rpartition(" ")[2] in rules.auxiliary else part[:-1]
            if phrase in phrases and part[-1] in ".?!" and phrase not in rules.medial_never_last and not shares_comma:
                cuts.append(Cut(position, end - 1))
        elif part in phrases and not shares_comma:
            opens = index == 1 or (index == 2 and bool(parts[0].strip()) and rules.is_introduction(parts[0].split()))
            joint = _joint(parts[index - 1].split(), part, parts[index + 1].split(), opens, rules)
            if joint is not None:
                cuts.append(Cut(position, end + 1, joint))
        position = end
    return cuts


def _joint(before: list[str], phrase: str, after: list[str], opens: bool, rules: Connectives) -> str | None:
    """What replaces a phrase and its commas; None if it may join two clauses or introduce an example.

    `opens` says that `before` starts the main clause or leads up to it, so that no other phrase needs the comma.
    """
    if not before or not after:
        return None
    last, following = before[-1], after[0]
    if last in rules.medial_not_after:
        return None
    if last in rules.auxiliary or last in rules.coordinator or last in rules.clause_openers:
        return ""
    if rules.starts_predicate(after):
        return "" if opens or before[0] in rules.coordinator else None
    gives_example = phrase in rules.medial_never_last
    if opens and rules.is_introduction(before):
        fits = rules.starts_subject(following) or not gives_example or has_verb(after[1:3], rules)
        return "," if fits and phrase not in rules.medial_not_after_introduction else None
    if is_verb(last, rules) and following in rules.medial_binds_back:
        return ""
    if opens and len(before) <= 4 and following.islower() and following not in rules.function_words:
        # Between a subject and a verb that is not listed.
        is_subject = not has_verb(before, rules) and before[0].lower() not in rules.bare_subject
        if is_subject and (not gives_example or not rules.determiner.isdisjoint(after[1:2])):
            return ""
    if gives_example:
        return None
    if following in rules.medial_binds_back or (
        len(before) > 1 and before[-2] in rules.auxiliary and last in rules.negation
    ):
        return ""
    if opens and following in rules.preposition and has_verb(before, rules) and not has_verb(after, rules):
        return ""
    if following in rules.coordinator or following in rules.subordinator or following in rules.relative:
        return ","
    return None


def _after_semicolons(masked: str, rules: Connectives) -> list[Cut]:
    cuts = []
    position = 0
    for clause in masked.split("; "):
        if position and (length := _lead_length(clause, rules)) and clause[length - 2] == ",":
            words = clause[length:].split()
            if rules.starts_subject(words[0]) and has_verb(words, rules):
                cuts.append(Cut(position, position + length))
        position += len(clause) + 2
    return cuts


def _single_words(words: list[str], start: int, rules: Connectives) -> list[Cut]:
    sentence = " ".join(words).lower()
    if any(phrase in sentence for phrase in rules.medial_correlative):
        return []
    if rules.medial_free_choice and not rules.medial_free_choice.isdisjoint(sentence.split()):
        return []
    cuts = []
    position, is_restricting = start, False
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        position += len(before) + 1
        # In "Patients who also take warfarin", the word narrows down who is meant.
        is_restricting = before.lower() in rules.restricting or (is_restricting and before[-1:] != ",")
        if (
            word in rules.medial_bare
            and not is_restricting
            and (before[-1:].isalnum() or (before[-1:] == "," and is_verb(after, rules) and not rules.verb_second))
            and after[:1].isalnum()
            and before.lower() not in rules.medial_bare_not_after
            and after.rstrip(".,") not in rules.medial_bare_not_before
        ):
            cuts.append(Cut(position - 1, position + len(word)))
    return cuts
