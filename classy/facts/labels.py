"""Whether headings, titles or datelines set two statements apart."""

from classy.facts.gists import LONG, Gist, gist_of, heading_gist, substitutions
from classy.facts.scenes import Scene, surroundings
from classy.facts.setting import Setting
from classy.facts.words import texts

# A title this short is a label, and no headline.
_LABEL_KEYS = 2


def labels_differ(claim: Gist, ours: Setting, theirs: Setting) -> bool:
    code = claim.lexicon.code
    one, other = (Scene([heading_gist(text, code) for text in each.headings]).keys for each in (ours, theirs))
    if one and other and one != other:
        # Each paper breaks up a wire story with subheadings of its own.
        return not (claim.stands_alone and len(claim.keys) >= LONG and ours.document != theirs.document)
    if one != other and ours.title == theirs.title:
        # The first of a row of headings passes for the title.
        titles = [each.headings[0] if keys else each.title for each, keys in ((ours, one), (theirs, other))]
        return _titles_differ(claim, Setting(title=titles[0]), Setting(title=titles[1]))
    return _titles_differ(claim, ours, theirs) or _datelines_differ(claim, ours, theirs)


def _titles_differ(claim: Gist, ours: Setting, theirs: Setting) -> bool:
    """Titles are worded freely, and differ only where they are mere labels or run parallel."""
    if not (ours.title and theirs.title) or ours.title == theirs.title or (claim.stands_alone and claim.dates):
        return False
    is_quoted = ours.speaker or claim.parse.frame or '"' in "".join((claim.parse.text, *ours.before[:1]))
    if not is_quoted and not claim.lexicon.personal.isdisjoint(texts(claim.words)):
        return True  # "We" is each one's author.
    code = claim.lexicon.code
    title, other = heading_gist(ours.title, code), heading_gist(theirs.title, code)
    one, two = surroundings(ours, code), surroundings(theirs, code)
    added, gone = title.keys - two.keys - claim.keys, other.keys - one.keys - claim.keys
    if added and gone and max(len(title.keys), len(other.keys)) <= _LABEL_KEYS and not any(map(two.has, one.names)):
        return True
    # Where the text names nothing, the titles alone say what it is about.
    is_nameless = not any(gist.names for gist in (claim, *(gist_of(text, code) for text in ours.before)))
    if is_nameless and 2 * len(added) > len(title.keys) and 2 * len(gone) > len(other.keys):
        return True
    for slot, rival in substitutions(title, other, one.keys | claim.keys, two.keys | claim.keys):
        is_modifier = any(side == "before" for side, *_ in slot.neighbours & rival.neighbours)
        is_telling = slot.kind in ("name", "label", "dose") or (is_modifier and len(title.keys ^ other.keys) == 2)
        if is_telling and slot.word.key in added and rival.word.key in gone:
            return True
    # The same report for another day or year tells of other events, though what stands still stands.
    is_redated = bool(title.dates and other.dates) and title.dates != other.dates
    is_event = claim.is_past or any(word.kind == "future" for word in claim.words)
    has_years = any(len(key) == 4 and key.isdigit() for key in title.dates - other.dates)
    return is_redated and ((claim.is_past and title.keys == other.keys) or (is_event and has_years))


def _datelines_differ(claim: Gist, ours: Setting, theirs: Setting) -> bool:
    """A story's opening tells what happened in its dateline's place, and about then, unless it says otherwise."""
    if not (ours.dateline and theirs.dateline) or ours.before[-1:] != theirs.before[-1:]:
        return False
    is_placed = any(gist.names for gist in (claim, *(gist_of(text, claim.lexicon.code) for text in ours.before[-1:])))
    one, other = (gist_of(f"in {setting.dateline}", claim.lexicon.code) for setting in (ours, theirs))
    months = [gist.dates & claim.lexicon.month for gist in (one, other)]
    is_later = all(months) and months[0] != months[1] and claim.is_past and claim.dates.isdisjoint(claim.lexicon.month)
    return is_later or (not is_placed and one.keys.isdisjoint(other.keys))
