"""The word lists of fitted features: apart from the grammar's, so that a fix there moves nobody's weights."""

import tomllib
from functools import cache

from classy.files import RESOURCES
from classy.language import load_language
from classy.language.tokens import stems_of
from classy.numeric.arrays import Bools
from classy.text.analysis import Analysis


@cache
def _lists(code: str) -> dict[str, list[str]]:
    path = RESOURCES / code / "oracle_words.toml"
    lists = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    return {name: stems_of(words.split(), load_language(code)) for name, words in lists.items()}


def listed_stems(code: str, name: str) -> list[str]:
    """Empty for a language that has no lists."""
    return _lists(code)[name] if _lists(code) else []


def is_listed(analysis: Analysis, name: str) -> Bools:
    """Per stem: it is on that list."""
    return analysis.among(listed_stems(analysis.language.code, name))
