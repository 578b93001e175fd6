"""The pieces of HTML that the pages and the notebook share. All text passes through `escaped`."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from string import Template

from classy.files import RESOURCES
from classy.model import SummarySentence
from classy.render.plain import plain_line
from classy.render.trims import trimmed_spans

_RIGHT_TO_LEFT = frozenset({"ar", "fa", "he", "ur"})
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_DIRECTION_SAMPLE = 1000
_BRACKETED = re.compile(r"\[[^][]*\]")


def escaped(text: str) -> str:
    return html.escape(plain_line(text))


def trims_of(sentence: SummarySentence) -> list[tuple[int, int]]:
    """The stretches of its original that were left out. A name that was added in square brackets hides none."""
    original = " ".join(sentence.original.split())
    quoted = _BRACKETED.sub(lambda added: added[0] * (added[0] in original), sentence.text)
    return trimmed_spans(sentence.original, quoted)


def struck_through(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """`text` as HTML, with those parts of the ordered `spans` that lie within it struck through."""
    pieces, done = [], 0
    for start, end in spans:
        start, end = max(start, done), min(end, len(text))
        if start < end:
            pieces.append(f"{escaped(text[done:start])}<del>{escaped(text[start:end])}</del>")
            done = end
    return "".join(pieces) + escaped(text[done:])


def direction(language: str, text: str) -> str:
    """The language's, unless most of `text` runs right to left. Its first word, a name perhaps, is no guide."""
    sample = text[:_DIRECTION_SAMPLE]
    mostly = not sample.isascii() and 2 * len(_RIGHT_TO_LEFT_LETTER.findall(sample)) > sum(map(str.isalpha, sample))
    return "rtl" if mostly or language in _RIGHT_TO_LEFT else "ltr"


def written_in(language: str, text: str) -> str:
    """The attributes of an element that holds `text`."""
    return f'lang="{escaped(language)}" dir="{direction(language, text)}"'


def asset(name: str) -> str:
    return (RESOURCES / "web" / name).read_text("utf-8")


def page(title: str, body: str, *scripts: str, connects: bool = False) -> str:
    """A whole page around `body`. The browser runs no other script, and asks at most the page's own server."""
    script = "\n".join(map(asset, scripts))
    return Template(asset("page.html")).substitute(
        title=escaped(title),
        style=asset("style.css"),
        body=body,
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        connect="self" if connects else "none",
    )
