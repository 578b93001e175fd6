"""When a person's post, given after their name, can go: "Ann Lee, a professor of law at Tarn University, said"."""

from classy.language import lexicon
from classy.language.tokens import words_of, written_words
from classy.text.trim.clause import Clause
from classy.text.trim.guards import Guards

# In words.
_BEFORE_POST = 6
_LONGEST_FIELD = 2


class Roles(Guards):
    FILE = "trim/roles"

    rank = lexicon.words()
    in_affiliation = lexicon.words()
    scholarly = lexicon.words()
    of_office = lexicon.words()
    speaking = lexicon.words()


def may_give_role(text: str, words: list[str], rules: Guards) -> bool:
    """A quick test that spares most sentences the search for phrases. `words` are in lower case."""
    if rules.role.isdisjoint(words) or not rules.partisan.isdisjoint(words):
        return False
    parts = (part.split(" ", _BEFORE_POST)[:_BEFORE_POST] for part in text.split(", ")[1:])
    return any(part[0].islower() and not rules.role.isdisjoint(part) for part in parts)


def _speaks(clause: Clause, index: int, rules: Roles) -> bool:
    near = clause.parts[max(index - 2, 0) : index + 3]
    return not all(map(rules.speaking.isdisjoint, near)) or clause.parts[0][0].lower() in rules.source_preposition


def needs_role(clause: Clause, index: int) -> bool:
    """Whether the phrase tells who is speaking, in a sentence that lays blame, names a party or says "we"."""
    rules = Roles.of(clause.rules.code)
    is_remark = clause.parts[index][0] in rules.remark
    return (is_remark or _speaks(clause, index, rules)) and not rules.partisan.isdisjoint(words_of(clause.text))


def is_plain_role(clause: Clause, index: int) -> bool:
    """The phrase gives a post and nothing more, and the statement does not rest on that post."""
    rules = Roles.of(clause.rules.code)
    name, phrase = clause.parts[index - 1], written_words(" ".join(clause.parts[index]))
    if not rules.ends_in_name(name, 2) or name[-1].lower() in rules.body or not _is_a_post(phrase, rules):
        return False
    others = words_of(f"{clause.text[: clause.bounds[index]]} {clause.text[clause.bounds[index + 1] :]}")
    if not (rules.partisan.isdisjoint(others) and rules.of_office.isdisjoint(others)):
        return False
    if not _speaks(clause, index, rules):
        # A trade alone is given because it bears on the deed: "Tom Ray, a student, flew the jet".
        return len(phrase) > 2
    # Anybody but a scholar speaks for an employer, which matters unless they only announce an arrangement.
    is_scholar = not rules.scholarly.isdisjoint(map(str.lower, phrase))
    return rules.loaded.isdisjoint(others) and (is_scholar or not rules.arrangement.isdisjoint(others))


def _is_a_post(phrase: list[str], rules: Roles) -> bool:
    """Ranks and a post; then perhaps a field, and the name or kind of an employer."""
    post = max((at for at, word in enumerate(phrase[:_BEFORE_POST]) if word in rules.role), default=None)
    if post is None or not rules.interest.isdisjoint(phrase):
        return False
    unknown = [
        at
        for at, word in enumerate(phrase)
        if not (word[0].isupper() or word in rules.role or word in rules.rank or word in rules.in_affiliation)
    ]
    # "A professor of marine biology", "an economics professor".
    is_scholar = phrase[post] in rules.scholarly
    return not unknown or (
        is_scholar
        and rules.loaded.isdisjoint(phrase)
        and all(
            phrase[at].endswith(("ics", "y", "law")) if at < post else at <= post + 1 + _LONGEST_FIELD for at in unknown
        )
    )
