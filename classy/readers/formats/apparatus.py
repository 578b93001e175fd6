"""What in an HTML tree only points elsewhere: permalinks, tables of contents, and notes that cite a source."""

import re
from typing import Any

from classy.readers.fields import ends_sentence

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_SIGN = re.compile(r"[¶#🔗↩↑^][\ufe0e\ufe0f]?")
_CONTROL = re.compile(r"\[[^\[\]]{1,30}\]")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]{3,}")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_QUOTED = re.compile(r"[\"“][^\"“”]{1,300}[\"”]")
_FEWEST_OWN_WORDS = 3


def drop_apparatus(tree: Any) -> None:
    """The marks that point to notes must still be in the tree."""
    marked = {target[1:] for target in tree.xpath("//sup//a/@href | //a[sup or @role='doc-noteref']/@href")}
    for link in tree.xpath("//a[contains(@href, '#')]"):
        if _SIGN.fullmatch(link.text_content().strip()):
            link.drop_tree()
    for heading in list(tree.iter(*HEADINGS)):
        _drop_controls(heading)
    for listing in tree.xpath("//ul[not(ancestor::li)] | //ol[not(ancestor::li)]"):
        if _is_contents(listing):
            listing.drop_tree()
    for item in list(tree.iter("li")):
        if item.get("id") in marked:
            _tidy_note(item)
        elif any(map(_is_full_citation, item.iter("cite"))) and not _own_words(item):
            item.drop_tree()


def _drop_controls(heading: Any) -> None:
    """Links beside a heading's words, such as "§" and "[edit]". A changelog's "[1.2]" is the heading itself."""
    whole = heading.text_content().strip()
    for part in heading.xpath(".//*[descendant-or-self::a[@href]]"):
        text = part.text_content().strip()
        is_control = _CONTROL.fullmatch(text) and not any(map(str.isdigit, text)) and not whole.startswith(text)
        if is_control or (text == "§" and whole.endswith(text)):
            part.drop_tree()


def _is_contents(listing: Any) -> bool:
    """Nothing but links to places on this page, and their numbers. A bare "#" is a script's button."""
    inward = "a[starts-with(@href, '#') and @href != '#']"
    if listing.xpath(f"count(.//{inward})") < 2:
        return False
    return not any(map(_LETTER.search, listing.xpath(f".//text()[not(ancestor::{inward})]")))


def _tidy_note(note: Any) -> None:
    """A note stays for what it says itself, or quotes from its source."""
    citations = list(filter(_is_full_citation, note.iter("cite")))
    quotes = False
    for citation in citations:
        for quotation in reversed(citation.findall(".//q")):
            if ends_sentence(passage := quotation.text_content().strip()):
                citation.tail = f" “{passage}” {citation.tail or ''}"
                quotes = True
    cites = note.xpath("boolean(.//cite | .//i | .//em | .//a[not(starts-with(@href, '#'))])")
    text = note.text_content()
    if (cites or _YEAR.search(text) or _QUOTED.search(text)) and not (quotes or _says_something(note, cites)):
        note.drop_tree()
        return
    for citation in citations:
        citation.drop_tree()
    # A note that is cited twice has its sign outside the links back.
    for part in note.iter():
        if part.text and part.text.strip():
            part.text = part.text.lstrip().removeprefix("^")
            break


def _says_something(note: Any, cites: bool) -> bool:
    """Names and titles have capitals, where a sentence has plain words. A script without capitals is all plain."""
    plain = sum(not word[0].isupper() for word in _own_words(note))
    return plain >= (_FEWEST_OWN_WORDS if cites else 1)


def _own_words(item: Any) -> list[str]:
    texts = item.xpath(".//text()[not(ancestor::a or ancestor::cite)]")
    return _WORD.findall(_QUOTED.sub("", " ".join(texts)))


def _is_full_citation(cite: Any) -> bool:
    """Author, title and source, each with its stop. A <cite> may also be a mere title within a sentence."""
    text = cite.text_content()
    return ends_sentence(text) and ". " in text and bool(_YEAR.search(text) or cite.find(".//a") is not None)
