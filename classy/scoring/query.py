"""Query terms: from the title and the question, and from a TAC category."""

import tomllib
from functools import cache
from typing import Any

from classy.errors import ClassyError
from classy.files import RESOURCES, resource_lines
from classy.language import Language, load_language
from classy.language.tokens import content_stems
from classy.settings import ASPECTS


@cache
def request_stems(code: str) -> frozenset[str]:
    return frozenset(content_stems(" ".join(resource_lines(f"{code}/request_words.txt")), load_language(code)))


def topic_stems(text: str, language: Language) -> list[str]:
    """The distinct stems that say what a title or a question is about."""
    requests = request_stems(language.code)
    return [stem for stem in dict.fromkeys(content_stems(text, language)) if stem not in requests]


@cache
def _categories(code: str) -> dict[str, Any]:
    path = RESOURCES / code / "categories.toml"
    if not path.exists():
        raise ClassyError(f"category: there are no category terms for the language {code!r}")
    return tomllib.loads(path.read_text("utf-8"))


def category_stems(category: str, aspects: str, language: Language) -> list[str]:
    """The stems of a TAC 2010 category, given by number, key or name, with those of the chosen aspects."""
    if not category:
        return []
    tables = dict(_categories(language.code))
    shared = tables.pop("shared")
    for key, table in tables.items():
        if category.strip().lower() in (key, str(table["number"]), table["name"].lower()):
            lists = [words for aspect, words in table["aspects"].items() if ASPECTS[aspects](aspect)]
            lists = [shared[words[1:]] if words.startswith("@") else words for words in lists]
            return list(dict.fromkeys(content_stems(" ".join([table["terms"], *lists]), language)))
    choices = ", ".join(f"{table['number']} or {key}" for key, table in tables.items())
    raise ClassyError(f"category: {category!r} is not one of {choices}")
