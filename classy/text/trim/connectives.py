"""Lead and medial adverbs and stock phrases, which lean on a context that a summary lacks."""

from classy.text.trim.cuts import QUOTED, Cut, bare_words
from classy.text.trim.rules import Rules

_LONGEST_PHRASE = 60
_LONGEST_BARE_LEAD = 8
_MOST_LEADS = 4
_LONGEST_SPEAKER = 5


def connective_cuts(masked: str, tokens: list[str], rules: Rules) -> list[Cut]:
    """`tokens` is `masked` split at its spaces."""
    start = 0
    for _ in range(_MOST_LEADS):
        length = _lead_length(masked[start:], rules)
        if not length:
            break
        start += length
    cuts = [Cut(0, start)] if start else []
    if start and masked[start - 2] == ",":
        cuts += _after_speaker(masked, start, rules)
    if ", " in masked and " ," not in masked:
        cuts += _between_commas(masked, start, rules)
    if "; " in masked:
        cuts += _after_semicolons(masked, rules)
    if not rules["medial bare"].isdisjoint(tokens):
        cuts += _single_words(masked[start:].split(" "), start, rules)
    if " here " in masked:
        cuts += _dateline_here(masked, rules)
    return cuts


def _dateline_here(masked: str, rules: Rules) -> list[Cut]:
    """The "here" of "said here Tuesday" points to a dateline, which a summary lacks."""
    head, _, tail = masked.partition(" here ")
    before, after = head.rpartition(", ")[2].split(), bare_words(tail)[:2]
    is_dated = bool(after) and not rules["medial day"].isdisjoint([after[0], " ".join(after)])
    is_event = not rules["medial before here"].isdisjoint(before[-1:]) or not rules["medial meeting"].isdisjoint(before)
    is_limited = not (rules["negation"].isdisjoint(before) and rules["medial limited by here"].isdisjoint(before))
    return [Cut(len(head), len(head) + len(" here"))] if is_dated and is_event and not is_limited else []


def _lead_length(text: str, rules: Rules) -> int:
    """How many characters the opening phrase takes, with its comma and space; 0 if there is none."""
    comma = text.find(", ", 0, _LONGEST_PHRASE)
    if comma > 0:
        phrase = text[:comma].lower().replace("’", "'")
        if phrase in rules["lead with comma"] or phrase in rules["lead before subject"]:
            rest = text[comma + 2 :].split(" ", 2)
            if len(rest) > 2 and rest[0] and _opens_clause(rest, phrase in rules["lead before subject"], rules):
                return comma + 2
            return 0
    if text[: text.find(" ")].lower() not in rules.bare_lead_starts:
        return 0
    words = text.split(" ", _LONGEST_BARE_LEAD + 2)
    for count in range(min(_LONGEST_BARE_LEAD, len(words) - 3), 0, -1):
        phrase = " ".join(words[:count])
        if phrase.lower() in rules.bare_leads and words[count]:
            needs_subject = phrase.lower() not in rules["lead conjunction"]
            if " ".join(words[: count + 2]).lower() in rules["lead idiom"]:
                return 0
            return len(phrase) + 1 if _opens_clause(words[count:], needs_subject, rules) else 0
    return 0


def _opens_clause(words: list[str], needs_subject: bool, rules: Rules) -> bool:
    """A verb in first place would leave a clause without its subject or, in Dutch, an inverted one."""
    first = words[0]
    if needs_subject:
        is_plural = first.endswith("s") and first not in rules.verbs and rules.is_verb(words[1])
        return rules.starts_subject(first) or is_plural
    return (first[0].isalnum() or first[0] in "$£€") and first not in rules.verbs and first not in rules["no opening"]


def _after_speaker(masked: str, start: int, rules: Rules) -> list[Cut]:
    """The second comma of "However, he said, the ..." goes with the first."""
    speaker, _, rest = masked[start:].partition(", ")
    words = speaker.split()
    if 2 <= len(words) <= _LONGEST_SPEAKER and words[-1] in rules["attribution verb"] and rest[:1].isalnum():
        following = rest.partition(", ")[0]
        if not rest.startswith(QUOTED) and following not in rules["medial with commas"] and not rules["inverts"]:
            return [Cut(start + len(speaker), start + len(speaker) + 1)]
    return []


def _between_commas(masked: str, start: int, rules: Rules) -> list[Cut]:
    parts = masked[start:].split(", ")
    phrases = rules["medial with commas"]
    cuts: list[Cut] = []
    position = start + len(parts[0])
    for index in range(1, len(parts)):
        part = parts[index]
        end = position + 2 + len(part)
        shares_comma = cuts and cuts[-1].end > position
        if index == len(parts) - 1:
            phrase = part[:-1]
            if (
                phrase in phrases
                and part[-1] in ".?!"
                and phrase not in rules["medial never last"]
                and not shares_comma
            ):
                cuts.append(Cut(position, end - 1))
        elif part.lower() in phrases and part[0].islower() and not shares_comma:
            opens = index == 1 or (index == 2 and bool(parts[0].strip()) and rules.is_introduction(parts[0].split()))
            joint = _joint(parts[index - 1].split(), part, parts[index + 1].split(), opens, rules)
            if joint is not None:
                cuts.append(Cut(position, end + 1, joint))
        position = end
    return cuts


def _joint(before: list[str], phrase: str, after: list[str], opens: bool, rules: Rules) -> str | None:
    """What replaces a phrase and its commas; None if it may join two clauses or introduce an example.

    `opens` says that `before` starts the main clause or leads up to it, so that no other phrase needs the comma.
    """
    if not before or not after:
        return None
    last, following = before[-1], after[0]
    if last in rules["medial not after"]:
        return None
    if last in rules["auxiliary"] or last in rules["coordinator"] or last in rules["clause opener"]:
        return ""
    if rules.starts_predicate(after):
        return "" if opens or before[0] in rules["coordinator"] else None
    gives_example = phrase in rules["medial never last"]
    if opens and rules.is_introduction(before):
        fits = rules.starts_subject(following) or not gives_example or rules.has_verb(after[1:3])
        return "," if fits and phrase not in rules["medial not after introduction"] else None
    if rules.is_verb(last) and following in rules["medial binds back"]:
        return ""
    if opens and len(before) <= 4 and following.islower() and following not in rules.function_words:
        # Between a subject and a verb that is not listed.
        is_subject = not rules.has_verb(before) and before[0].lower() not in rules["subject pronoun"]
        if is_subject and (not gives_example or not rules["determiner"].isdisjoint(after[1:2])):
            return ""
    if gives_example:
        return None
    if following in rules["medial binds back"] or (
        len(before) > 1 and before[-2] in rules["auxiliary"] and last in rules["negation"]
    ):
        return ""
    if opens and following in rules["medial adjunct"] and rules.has_verb(before) and not rules.has_verb(after):
        return ""
    if following in rules["coordinator"] or following in rules["subordinator"] or following in rules["relative"]:
        return ","
    return None


def _after_semicolons(masked: str, rules: Rules) -> list[Cut]:
    cuts = []
    position = 0
    for clause in masked.split("; "):
        if position and (length := _lead_length(clause, rules)) and clause[length - 2] == ",":
            words = clause[length:].split()
            if rules.starts_subject(words[0]) and rules.has_verb(words):
                cuts.append(Cut(position, position + length))
        position += len(clause) + 2
    return cuts


def _single_words(words: list[str], start: int, rules: Rules) -> list[Cut]:
    sentence = " ".join(words).lower()
    if any(phrase in sentence for phrase in rules["medial correlative"]):
        return []
    if rules["medial free choice"] and not rules["medial free choice"].isdisjoint(sentence.split()):
        return []
    cuts = []
    position = start
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        position += len(before) + 1
        if (
            word in rules["medial bare"]
            and (before[-1:].isalnum() or (before[-1:] == "," and rules.is_verb(after) and not rules["inverts"]))
            and after[:1].isalnum()
            and before.lower() not in rules["medial bare not after"]
            and after.rstrip(".,") not in rules["medial bare not before"]
        ):
            cuts.append(Cut(position - 1, position + len(word)))
    return cuts
