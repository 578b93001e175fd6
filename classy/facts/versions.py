"""Whether two settings are versions of one text, as a wire story's are. Hardly anything is parsed."""

from classy.facts.gists import gist_of
from classy.facts.scenes import are_rivals
from classy.facts.setting import Setting
from classy.language import Language
from classy.language.tokens import words_of


def are_versions(ours: Setting, theirs: Setting, language: Language) -> bool:
    """They share most of their words, and where they differ, neither puts another subject for the other's."""
    if ours.document == theirs.document or not (ours.before and theirs.before):
        return False
    one, other = (
        {text: set(words_of(text)) - language.stop_words for text in (each.title, *each.before, *each.after)}
        for each in (ours, theirs)
    )
    all_ours, all_theirs = (set[str]().union(*each.values()) for each in (one, other))
    if 2 * len(all_ours & all_theirs) <= min(len(all_ours), len(all_theirs)):
        return False
    ends = (ours.before[0], theirs.before[0]), (ours.before[-1], theirs.before[-1])
    for first in (text for text in ours.before if one[text] - all_theirs):
        for second in (text for text in theirs.before if other[text] - all_ours):
            is_parallel = len(one[first] & other[second]) >= len(one[first] ^ other[second])
            if (is_parallel or (first, second) in ends) and _clash(first, second, all_ours, all_theirs, language):
                return False
    return True


def _clash(first: str, second: str, ours: set[str], theirs: set[str], language: Language) -> bool:
    gists = gist_of(first, language.code), gist_of(second, language.code)
    keys = [frozenset(map(gists[0].lexicon.key, words)) for words in (ours, theirs)]
    roles = [
        {name.role for name in gist.names if name.keys - known} for gist, known in zip(gists, keys[::-1], strict=True)
    ]
    return bool(roles[0] & roles[1] - {"source"}) or are_rivals(*gists, *keys)
