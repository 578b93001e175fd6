"""The article on a web page.

trafilatura tells the article from its surroundings, but its output loses words (dates in <time>, paragraphs rich in
links). So it only votes on paragraphs, and their wording comes from the page.
"""

import logging
import re
import warnings
from copy import deepcopy
from typing import Any

from lxml import etree

from classy.model import Document
from classy.readers.decoding import MAX_MARKUP_BYTES, refuse_above
from classy.readers.fields import ends_sentence, iso_date, one_line
from classy.readers.formats.blocks import Block, drop_hidden, paragraphs, parse_html
from classy.readers.formats.furniture import without_dateline, without_furniture
from classy.readers.formats.outline import outlined

with warnings.catch_warnings():
    # Its downloader, which is never used here, warns of missing proxy support.
    warnings.filterwarnings("ignore", module="urllib3")
    import trafilatura

_SURROUNDING_TAGS = {"nav", "aside", "footer", "figcaption", "dialog"}
_SURROUNDING_ROLES = {
    *("navigation", "banner", "contentinfo", "complementary", "search", "dialog", "alertdialog"),
    *("menu", "menubar", "toolbar", "doc-toc", "doc-bibliography"),
}
_CONSENT = re.compile(
    r"consent|gdpr|onetrust|cookiebot|cookies?[-_ ]?(?:ban|bar|box|not|law|mes|pop|wall|mod|\b)", re.I
)
_INLINE = ("time", "label", "output", "span", "b", "i", "em", "strong", "code", "q", "sub", "sup", "u")
_DATE_NAMES = {"article:published_time", "datepublished", "date", "dc.date", "dc.date.issued", "pubdate"}
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]{8,40})"')
_SITE_NAME = re.compile(r" [|–—·»] .*")
_WORD = re.compile(r"\w+")

logging.getLogger("trafilatura").addHandler(logging.NullHandler())


def read_html(text: str) -> Document:
    refuse_above(len(text), MAX_MARKUP_BYTES, "an HTML file")
    tree = parse_html(text)
    date = _date(tree, text)
    declared = one_line(tree.findtext(".//title") or "")
    # A stray tag in the head makes the parser put the rest of it in the body.
    for stray in tree.xpath("body//title"):
        stray.drop_tree()
    drop_hidden(tree)
    _drop_surroundings(tree)
    blocks = list(paragraphs(tree))
    article = _article(tree, blocks)
    title = _title(declared, blocks, article)
    article = without_furniture([block for block in article if block.text != title], date)
    article, date = without_dateline(article, date)
    return outlined(((block.text, block.heading) for block in article), title, date)


def _drop_surroundings(tree: Any) -> None:
    """Some pages put the article itself in an <aside>, so what holds a top heading and most of the prose stays."""
    prose = _prose_length(tree)
    for element in [element for element in tree.iterfind("body//*") if _surrounds_article(element)]:
        has_heading = element.find(".//h1") is not None or element.find(".//article") is not None
        if has_heading and 2 * _prose_length(element) > prose:
            element.tag = "div"
            element.attrib.clear()
        else:
            element.drop_tree()


def _prose_length(element: Any) -> int:
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))


def _surrounds_article(element: Any) -> bool:
    if element.tag in _SURROUNDING_TAGS or element.get("role") in _SURROUNDING_ROLES:
        return True
    names = f"{element.get('id', '')} {element.get('class', '')}"
    return bool(_CONSENT.search(names)) and _is_notice(element)


def _is_notice(element: Any) -> bool:
    """A privacy policy has a section of the same name, but within its article."""
    if element.tag in ("article", "main", "section") or element.xpath("boolean(ancestor::article | ancestor::main)"):
        return False
    words = element.text_content().lower()
    return "cookie" in words and any(verb in words for verb in ("accept", "agree", "akkoord", "allow", "got it"))


def _article(tree: Any, blocks: list[Block]) -> list[Block]:
    page = deepcopy(tree)
    etree.strip_tags(page, *_INLINE)
    extract = trafilatura.extract(page, fast=True, include_comments=False) or ""
    lines = [_WORD.findall(part) for line in extract.split("\n") for part in line.split("|")]
    phrases = _phrases(_WORD.findall(extract)).union(*map(_phrases, lines))
    votes = []
    for block in blocks:
        own = set().union(*(_phrases(_WORD.findall(part)) for part in block.cells or [block.text]))
        votes.append(2 * len(own & phrases) > len(own))
    if not any(votes):
        return [block for block in blocks if ends_sentence(block.text)]
    homes = {block.element.getparent() for block, vote in zip(blocks, votes, strict=True) if vote and _is_prose(block)}
    return [
        block
        for block, vote in zip(blocks, votes, strict=True)
        if vote or (_is_prose(block) and block.element.getparent() in homes and not block.element.get("class"))
    ]


def _phrases(words: list[str]) -> set[tuple[str, ...]]:
    """Every run of three words, or all the words if there are fewer."""
    return set(zip(words, words[1:], words[2:], strict=False)) or {tuple(words)}


def _is_prose(block: Block) -> bool:
    return block.element.tag == "p" and ends_sentence(block.text)


def _title(declared: str, blocks: list[Block], article: list[Block]) -> str:
    """The last top heading before the article's first sentence: an earlier one is usually the site's name."""
    first_sentence = next((block for block in article if _is_prose(block)), None)
    opening = blocks[: blocks.index(first_sentence)] if first_sentence else blocks[:1]
    headings = [
        text for text, element, *_ in opening if element.tag == "h1" or (element.tag == "h2" and text in declared)
    ]
    return headings[-1] if headings else _SITE_NAME.sub("", declared)


def _date(tree: Any, text: str) -> str:
    """Only a date that the page declares as its own."""
    declared = [
        meta.get("content", "")
        for meta in tree.iter("meta")
        if (meta.get("property") or meta.get("name") or meta.get("itemprop") or "").lower() in _DATE_NAMES
    ]
    declared += _LINKED_DATE.findall(text)
    declared += tree.xpath("//time[@pubdate or @itemprop='datePublished']/@datetime | //header//time/@datetime")
    return next(filter(None, map(iso_date, declared)), "")
