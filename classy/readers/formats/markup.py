"""Picking fields out of SGML and XML.

NIST's files are rarely well-formed, so no parser will take them. Searching for tags also means that no DTD is
fetched and no entity that a file declares is expanded.
"""

import html
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.fields import one_line

_TAG = re.compile(r"</?[A-Za-z][^<>]*>|<!\[CDATA\[|\]\]>")
_ENTITY = re.compile(r"&(?:(?:amp|AMP);)?#?\w{1,32};")
_TYPESETTING_CODE = re.compile(r"&(?:[A-Z]{2}|Cx\w\w);")
_ROOT = re.compile(r"<([A-Za-z][\w.:-]*)[\s>/]")


class Element(NamedTuple):
    attributes: str
    content: str

    def get(self, name: str) -> str:
        """The value of an attribute, or an empty string."""
        match = re.search(rf"""\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))""", self.attributes, re.IGNORECASE)
        return plain(match[1] or match[2] or match[3] or "") if match else ""


@cache
def _tags(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(/?)(?i:{name})(\s[^<>]*|/)?>")


def elements(markup: str, name: str, *, strict: bool = False) -> Iterator[Element]:
    """Each element called `name`. One without an end tag stops at the next, or if `strict` is an error."""
    opening = None
    for tag in _tags(name).finditer(markup):
        if opening:
            if strict and not tag[1]:
                break
            yield Element(opening[2] or "", markup[opening.end() : tag.start()])
        opening = None if tag[1] else tag
        if opening and tag[0].endswith("/>"):
            yield Element(tag[2], "")
            opening = None
    if opening and strict:
        line = markup.count("\n", 0, opening.start()) + 1
        raise ClassyError(f"line {line}: <{name}> is never closed; is the file cut short?")
    if opening:
        yield Element(opening[2] or "", markup[opening.end() :])


def field(markup: str, name: str) -> str:
    """The words of the first element called `name`, or an empty string. Without an end tag, any tag ends it."""
    tags = _tags(name).finditer(markup)
    opening, closing = next(tags, None), next(tags, None)
    if not opening or opening[1] or opening[0].endswith("/>"):
        return ""
    end = closing if closing and closing[1] else _TAG.search(markup, opening.end())
    return one_line(plain(markup[opening.end() : end.start() if end else None]))


def plain(markup: str) -> str:
    """`markup` without its tags and typesetting codes, and with the standard entities spelt out."""
    text = _TAG.sub("", markup) if "<" in markup else markup
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    # Newswire often escapes twice, as in &AMP;frac12;
    spelt = html.unescape(html.unescape(entity[0]))
    return "" if _TYPESETTING_CODE.fullmatch(spelt) and spelt == entity[0] else spelt


def without(markup: str, start: str, end: str) -> str:
    """`markup` less everything from each `start` to the next `end`."""
    first, *others = markup.split(start)
    return "".join([first, *(part.split(end, 1)[-1] for part in others)])


def without_comments(markup: str) -> str:
    return without(markup, "<!--", "-->")


def root_name(text: str) -> str:
    """The lower-cased name of the first element, or an empty string if `text` does not begin with markup."""
    start = text[:65536].lstrip()
    match = _ROOT.search(without_comments(start)) if start.startswith("<") else None
    return match[1].lower() if match else ""
