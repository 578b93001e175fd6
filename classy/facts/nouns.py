"""A noun phrase, as what it names and the details that another mention may leave out."""

from typing import NamedTuple

from classy.facts.lexicon import FactWords
from classy.facts.words import Words, forms, supplied, texts
from classy.text.grammar.verbs import is_plural


class Detail(NamedTuple):
    role: str  # a preposition, or the part of the clause that it describes
    words: tuple[object, ...]
    # How it helps to name, if it does: "title", "honorific", "given" or "place".
    naming: str = ""
    # It narrows the claim, which says something else without it.
    is_limit: bool = False


def noun(words: Words, role: str, details: list[Detail], lexicon: FactWords) -> tuple[str, ...]:
    """What it names. The rest goes to `details`."""
    said = texts(words)
    if said.count("'s") == 1 and lexicon.preposition.isdisjoint(said) and lexicon.joint.isdisjoint(said):
        at = said.index("'s")
        words = [*words[at + 1 :], supplied("of", words[at]), *words[:at]]
        said = texts(words)
    place = max((at for at, text in enumerate(said[:-1]) if text in lexicon.place), default=0)
    kinds = {word.kind for word in words[place + 1 :] if word.text != "the"}
    if (
        place
        and words[0].kind != "figure"
        and kinds <= {"name", "plain"}
        and (said[place + 1] == "the" or kinds == {"name"})
    ):
        # "A fire at the plant" is a fire, but "the water in Tolby" is just "the water" only in a text about Tolby.
        is_limit = said[0] not in lexicon.indefinite or not lexicon.bound_to_article.isdisjoint(said)
        where = without_articles(words[place + 1 :], lexicon)
        details.append(Detail(f"{role} {said[place]}", where, "place" * (kinds == {"name"}), is_limit))
        words, said = words[:place], said[:place]
    if not lexicon.bound_to_article.isdisjoint(said):
        return forms(words)
    if any(word.kind == "figure" for word in words) or not words:
        return without_articles(words, lexicon)
    if said.count("and") == 1 and all(word.kind == "name" for word in words[1:] if word.text != "and"):
        return tuple(sorted(" ".join(forms(words)).split(" and ")))
    has_article = len(words) > 1 and said[0] in lexicon.article
    words = words[has_article:]
    if any(word.kind not in ("name", "plain") for word in words):
        return without_articles(words, lexicon)
    if words[-1].kind == "name":
        return _name(words, role, details, lexicon)
    if has_article and not is_plural(words[-1].text, lexicon):
        while len(words) > 1 and words[0].text in lexicon.descriptive and words[1].kind != "name":
            details.append(Detail(role, forms(words[:1])))
            words = words[1:]
        # "The Norby tunnel" is a tunnel.
        if named := next(at for at, word in enumerate(words) if word.kind != "name"):
            details.append(Detail(role, forms(words[:named])))
            words = words[named:]
    return forms(words)


def without_articles(words: Words, lexicon: FactWords) -> tuple[str, ...]:
    kept = lexicon.bound_to_article.isdisjoint(texts(words))
    return forms(word for word in words if word.text not in lexicon.article or not kept)


def _name(words: Words, role: str, details: list[Detail], lexicon: FactWords) -> tuple[str, ...]:
    """Only a title shows that the last word of a name may stand for it: "Mayor Ana Roy", but not "West Virginia"."""
    said = forms(words)
    if len(said) > 1 and said[-1] in lexicon.company_suffix:
        details.append(Detail(role, said[-1:]))
        return _name(words[:-1], role, details, lexicon)
    titles = [at + 1 for at, word in enumerate(words) if word.text.lower() in lexicon.title]
    start = max(titles, default=0)
    is_name = start < len(said) and all(word.kind == "name" for word in words[start:])
    if not is_name or said[-1] in lexicon.body or said[start] in lexicon.compass:
        return said
    if start:
        title = tuple(word.text.lower() for word in words[:start])
        details.append(Detail(role, title, "honorific" if start == 1 and title[0] in lexicon.honorific else "title"))
    if said[start:-1]:
        details.append(Detail(role, said[start:-1], "given", is_limit=not start))
    return said[-1:]
