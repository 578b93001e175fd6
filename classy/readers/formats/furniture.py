"""What a site sets in and around its article: menus, teasers, forms and date stamps.

Each is known by its place, its links or its tags. A paragraph that shows no such sign stays, wherever it is.
"""

import re
from collections import Counter
from typing import Any

from classy.readers.fields import ends_sentence, iso_date, one_line
from classy.readers.formats.blocks import Block

# Shares of the prose, and of a paragraph's letters.
_BODY_SHARE, _WIDGET_SHARE = 0.8, 0.2
_ALL_LINKS, _MOSTLY_LINKS = 0.95, 0.6
# In words.
_SHORTEST_PROSE, _SHORTEST_TEASER, _LONGEST_STAMP = 8, 5, 12
_LONGEST_WIDGET = 500  # characters
_DAY = r"(?:\d\d?(?:st|nd|rd|th)? \w{3,9}\.?,? \d{4}|\w{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d{4}-\d\d-\d\d)"
_STAMP = re.compile(
    r"(?P<verb>(?:last |first )?(?:posted|published|updated|modified):?(?: on)? )?"
    rf"(?:\w{{3,6}}day,? )?(?P<day>{_DAY})"
    r"(?:,? (?:at )?\d\d?[:.]\d\d(?: ?[ap]\.?m\.?)?(?: [a-z]{2,4})?)?(?P<author>,? by [^.]{3,60}(?:\. \w+)?)?",
    re.IGNORECASE,
)
_DATELINE = re.compile(rf"({_DAY}) ?(?:--|[—–]) ?(?=[A-Z\"“])")
_FIELDS = "//input[not(@type) or @type='text' or @type='email' or @type='search' or @type='password' or @type='tel']"


def without_furniture(article: list[Block], date: str) -> list[Block]:
    """`date` is the one that the page declares."""
    prose = [at for at, block in enumerate(article) if _is_prose(block)]
    if not prose:
        return article
    holders = _holders([article[at] for at in prose])
    whole = max(holders.values())
    body = [element for element, length in holders.items() if length >= _BODY_SHARE * whole]
    inside = set(max(body, key=lambda element: sum(1 for _ in element.iterancestors())).iter())
    # With all the prose in one paragraph, the body is what holds that.
    if len(holder := [at for at in prose if article[at].element in inside]) == 1:
        parent = article[holder[0]].element.getparent()
        inside.update(() if parent is None else parent.iter())
    boxes = _widgets(article[0].element, holders, whole) - inside
    found = set()
    for at, block in enumerate(article):
        outside, opens = block.element not in inside, at < prose[0]
        is_introduced = at > 0 and article[at - 1].text.endswith(":")
        # A link that a sentence leads up to completes it, but "More:" under the article leads to teasers.
        completes = is_introduced and (at < prose[-1] or article[at - 1].text.count(" ") >= 2)
        if block.element in boxes or (not completes and _is_link(block, outside and not prose[0] < at < prose[-1])):
            found.add(at)
        elif (outside or opens) and not is_introduced and _is_stamp(block, date):
            found.add(at)
            boxes |= _details(block) if outside and opens else set()
    # Teasers for other articles repeat the lines of this one's head.
    repeated = {block.text for block in article if block.element in boxes}
    found.update(at for at, block in enumerate(article) if block.text in repeated and block.element not in inside)
    # On an index, the links are the content.
    if 2 * sum(len(article[at].text) for at in found) > sum(len(block.text) for block in article):
        return article
    return [block for at, block in enumerate(article) if at not in found]


def without_dateline(article: list[Block], date: str) -> tuple[list[Block], str]:
    """The article less a date that opens its prose, and its date. In a timeline, every entry opens with one."""
    dated = [(at, match) for at, block in enumerate(article) if (match := _DATELINE.match(block.text))]
    if len(dated) != 1:
        return article, date
    ((at, match),) = dated
    day = iso_date(match[1])
    if not day or date not in ("", day) or any(map(_is_prose, article[:at])):
        return article, date
    return [*article[:at], article[at]._replace(text=article[at].text[match.end() :]), *article[at + 1 :]], day


def _is_prose(block: Block) -> bool:
    return block.text.count(" ") >= _SHORTEST_PROSE - 1 and ends_sentence(block.text) and not block.heading


def _holders(prose: list[Block]) -> Counter[Any]:
    """How much of the prose each element holds."""
    lengths: Counter[Any] = Counter()
    for block in prose:
        for element in (block.element, *block.element.iterancestors()):
            lengths[element] += len(block.text)
    return lengths


def _widgets(tree: Any, holders: Counter[Any], whole: int) -> set[Any]:
    """The small boxes around fields to type in, with the messages that a script would show in turn."""
    found: set[Any] = set()
    seen = set()
    for field in tree.xpath(_FIELDS):
        for box in field.iterancestors():
            if box in seen:
                break
            seen.add(box)
            if holders[box] > _WIDGET_SHARE * whole or box.find(".//h1") is not None:
                break
            if len(one_line(box.text_content())) > _LONGEST_WIDGET:
                break
            found.update(box.iter())
    return found


def _is_link(block: Block, beside_article: bool) -> bool:
    """A menu's entry or a teaser. Within the article, a name or a list's item may well be a link."""
    if block.heading or block.cells or ends_sentence(block.text):
        return False
    if beside_article:
        return block.linked > _MOSTLY_LINKS
    if block.linked < _ALL_LINKS or block.text.count(" ") < _SHORTEST_TEASER - 1:
        return False
    return not block.element.xpath("boolean(ancestor-or-self::li | ancestor-or-self::dl)")


def _is_stamp(block: Block, date: str) -> bool:
    """When the page was posted. Another day, standing bare, may be that of an event."""
    if block.heading or block.cells or block.element.tag == "dd" or block.text.count(" ") >= _LONGEST_STAMP:
        return False
    stamp = _STAMP.fullmatch(block.text)
    if not stamp or not (day := iso_date(stamp["day"])):
        return False
    return date in ("", day) or bool(stamp["verb"] or stamp["author"])


def _details(stamp: Block) -> set[Any]:
    """The list that a stamp is in: section, author, the count of comments."""
    for listing in stamp.element.xpath("ancestor::ul[1]"):
        if all(len(item.text_content().split()) < _SHORTEST_PROSE for item in listing.iter("li")):
            return set(listing.iter())
    return set()
