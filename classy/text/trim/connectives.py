"""Lead and medial adverbs and stock phrases, which lean on a context that a summary lacks."""

from classy.text.trim.cuts import Cut
from classy.text.trim.rules import Rules

_LONGEST_PHRASE = 60
_LONGEST_BARE_LEAD = 8
_MOST_LEADS = 4


def connective_cuts(masked: str, rules: Rules) -> list[Cut]:
    start = 0
    for _ in range(_MOST_LEADS):
        length = _lead_length(masked[start:], rules)
        if not length:
            break
        start += length
    cuts = [Cut(0, start)] if start else []
    if ", " in masked:
        cuts += _between_commas(masked, start, rules)
    words = masked[start:].split(" ")
    if not rules["medial bare"].isdisjoint(words):
        cuts += _single_words(words, start, rules)
    return cuts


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
        return rules.starts_subject(first)
    return (first[0].isalnum() or first[0] in "$£€") and first not in rules.verbs and first not in rules["no opening"]


def _between_commas(masked: str, start: int, rules: Rules) -> list[Cut]:
    parts = masked[start:].split(", ")
    phrases = rules["medial with commas"]
    cuts = []
    position = start + len(parts[0])
    for index in range(1, len(parts)):
        part = parts[index]
        end = position + 2 + len(part)
        if index == len(parts) - 1:
            if part[:-1] in phrases and part[-1] in ".?!" and part[:-1] not in rules["medial never last"]:
                cuts.append(Cut(position, end - 1))
        elif len(part) < _LONGEST_PHRASE and part.lower() in phrases and part[0].islower():
            joint = _joint(parts[index - 1].split(), part, parts[index + 1].split(), index == 1, rules)
            if joint is not None:
                cuts.append(Cut(position, end + 1, joint))
        position = end
    return cuts


def _joint(before: list[str], phrase: str, after: list[str], opens: bool, rules: Rules) -> str | None:
    """What replaces a phrase and its commas; None if it may join two clauses or introduce an example."""
    if not before or not after:
        return None
    last, following = before[-1], after[0]
    if last in rules["auxiliary"] or last in rules["coordinator"] or last in rules["subordinator"]:
        return ""
    if rules.starts_predicate(after):
        if opens or before[0] in rules["coordinator"] or not rules.has_verb(before):
            # After another phrase between commas, that phrase still needs its closing comma.
            return "" if opens or before[0] in rules["coordinator"] else None
        return None
    if opens and rules.is_introduction(before):
        return "," if rules.starts_subject(following) or phrase not in rules["medial never last"] else None
    if phrase in rules["medial never last"]:
        return None
    if rules.is_verb(last) and (following in rules["subordinator"] or following in rules["preposition"]):
        return ""
    if following in rules["coordinator"] or following in rules["subordinator"] or following in rules["relative"]:
        return ","
    if opens and len(before) <= 4 and not rules.has_verb(before) and not rules.starts_subject(following):
        return "" if following not in rules.openers else None
    return None


def _single_words(words: list[str], start: int, rules: Rules) -> list[Cut]:
    sentence = " ".join(words).lower()
    if any(phrase in sentence for phrase in rules["medial correlative"]):
        return []
    cuts = []
    position = start
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        position += len(before) + 1
        if (
            word in rules["medial bare"]
            and before[-1:].isalnum()
            and after[:1].isalnum()
            and before.lower() not in rules["medial bare not after"]
            and after.rstrip(".,") not in rules["medial bare not before"]
        ):
            cuts.append(Cut(position - 1, position + len(word)))
    return cuts
