"""Which documents tell the same story, and what to call it."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from classy.language.lexicon import load_lexicon
from classy.numeric.arrays import Floats, Ints, best_first, distinct, entry_rows, totals
from classy.numeric.clusters import linked_groups
from classy.scoring.words import is_listed
from classy.text.analysis import Analysis
from classy.text.grammar.verbs import is_verb

# The cosine of two articles on one story is seldom less. Texts of fewer distinct words share less by chance alone.
_SAME_STORY = 0.11
_ARTICLE_WORDS = 120
_SHORTER = 0.3
# Groups that have this share of that likeness, on average, are sides of one subject and not separate stories.
_ONE_SUBJECT = 0.38
# Texts of fewer distinct words, such as titles and remarks, are too short to show what they are about.
_LEAST_WORDS = 11
_NAME_WEIGHT = 1.5
# Likeness is at most this, plus this many times that of the other words.
_BY_NAMES, _BEYOND_NAMES = 0.7, 12
# Nor do fewer shared words than this, though they are much of a short note.
_LEAST_SHARED = 4
# Any two long texts share many words, so only so much of each is compared.
_FIRST_ROWS = 50
# Clustering is quadratic. Further documents join the story that is most like them.
_MOST_CLUSTERED = 600
_TITLE_WORDS = range(2, 13)
_HEADING_WORDS = 5
_HEADING_PHRASES = 3
_HEADING_STEMS = 12
_HEADING_USES = 6
_NAME_WORDS = 4
_NAME = re.compile(r"[A-ZÀ-Þ][\w-]+(?:(?:['’]s)? (?:[A-Z]\. ?){0,2}[A-ZÀ-Þ][\w-]+)*")


def stories_in(analysis: Analysis) -> list[Ints]:
    """Each story's documents, the story with most of them first. Empty unless there are several stories."""
    documents = distinct(analysis.document_of[analysis.selectable])
    if len(documents) < 2:
        return []
    profiles = _profiles(analysis)
    profiles = profiles[documents] if len(documents) < profiles.shape[0] else profiles
    sizes = np.diff(profiles.indptr)
    if np.median(sizes) < _LEAST_WORDS:
        return []
    # From here on, a likeness of 1 is the least within a story.
    lengths = np.sqrt(totals(entry_rows(profiles), profiles.data**2, len(sizes)) * _SAME_STORY)
    lengths *= (np.minimum(sizes, _ARTICLE_WORDS) / _ARTICLE_WORDS) ** _SHORTER
    profiles.data /= np.repeat(lengths, sizes)
    step = -(-len(documents) // _MOST_CLUSTERED)
    sample = profiles[::step] if step > 1 else profiles
    # Local news shares its places, so names alone make no story.
    common = sample.copy()
    common.data *= ~analysis.is_name[common.indices]
    likeness = np.minimum((sample @ sample.T).toarray(), _BEYOND_NAMES * (common @ sample.T).toarray() + _BY_NAMES)
    if likeness.min() >= _ONE_SUBJECT:
        return []
    holds = sample.sign()
    likeness = np.where((holds @ holds.T).toarray() < _LEAST_SHARED, likeness.clip(max=_BY_NAMES), likeness)
    story_of = linked_groups(likeness, 1)
    apart = story_of[:, None] != story_of
    if not apart.any() or likeness[apart].mean() >= _ONE_SUBJECT:
        return []
    if step > 1:
        centres = csr_array((1 / np.bincount(story_of)[story_of], (story_of, np.arange(len(story_of))))) @ sample
        story_of = np.concatenate(
            [_nearest(profiles[at : at + _MOST_CLUSTERED], centres) for at in range(0, len(sizes), _MOST_CLUSTERED)]
        )
    counts = np.bincount(story_of)
    stories = np.split(documents[np.argsort(story_of, kind="stable")], np.cumsum(counts)[:-1])
    return [stories[story] for story in best_first(counts * 1.0).tolist() if counts[story]]


def beside_their_kin(analysis: Analysis, stories: list[Ints]) -> list[int]:
    """The stories' places, but a side of an earlier story comes directly after that one and its other sides."""
    profiles = _profiles(analysis)
    centres = np.array([profiles[documents].sum(0) for documents in stories])
    centres /= np.linalg.norm(centres, axis=1, keepdims=True).clip(1e-9)
    families: list[int] = []
    for story, likeness in enumerate(centres @ centres.T):
        is_side = likeness[:story].max(initial=0) >= _SAME_STORY
        families.append(families[likeness[:story].argmax()] if is_side else story)
    return sorted(range(len(stories)), key=families.__getitem__)


def _nearest(profiles: csr_array, centres: csr_array) -> Ints:
    """Documents that are like none of the stories make one more."""
    likeness = (profiles @ centres.T).toarray()
    return np.where(likeness.max(1) >= _ONE_SUBJECT, likeness.argmax(1), centres.shape[0])


def _profiles(analysis: Analysis) -> csr_array:
    """(documents, stems): high for a word that is rare in text at large and that the document uses often and early."""
    weights = np.log(1e-3 / analysis.background_shares).clip(0.1, 6) ** 1.25
    weights[analysis.is_name] *= _NAME_WEIGHT
    weights *= analysis.is_alphabetic & ~analysis.is_stop & ~is_listed(analysis, "day") & ~is_listed(analysis, "speech")
    uses = (1 + 4 / (2 + analysis.position)).astype(np.float32) * (analysis.position < _FIRST_ROWS)
    shape = len(analysis.documents), len(uses)
    profiles = csr_array((uses, np.arange(len(uses)), analysis.document_starts), shape=shape) @ analysis.content
    profiles.data = np.log1p(profiles.data) * weights[profiles.indices].astype(np.float32)
    profiles.eliminate_zeros()
    return profiles


def heading_of(story: Analysis) -> str:
    """The title that best fits the story or, where none does, its key phrases."""
    profiles, lexicon = _profiles(story), load_lexicon(story.language.code)
    weights = totals(profiles.indices, profiles.data, len(story.stems))
    titles = np.flatnonzero(story.is_title & np.isin(story.token_counts, _TITLE_WORDS))
    dates = np.array([story.documents[document].date for document in story.document_of[titles].tolist()], str)
    # An earlier title's figure may be out of date. Of several titles, a wire slug shares few words with the sentences.
    has_figure = story.content[titles] @ (~story.is_alphabetic | story.among([*lexicon.number_word])) > 0
    in_sentences = story.content.T @ story.selectable > 0
    fits = (story.content[titles] @ (weights * in_sentences) + 1e-3) / np.sqrt(story.token_counts[titles])
    fits *= ~has_figure | (dates == max(dates, default=""))
    for best in best_first(fits * (np.diff(story.document_of[titles], prepend=-1) > 0))[:1].tolist():
        text = story.sentences[titles[best]].text
        if fits[best] > (len(story.documents) > 1) * 0.15 * weights.max() and " " in text:
            return text
    # What the leads name is what the story is about.
    in_leads = story.content.T @ (story.selectable & (story.position == 0))
    phrases: list[str] = []
    for phrase in _key_phrases(story, weights**0.7 * (in_leads + 0.4)):
        phrases.append(phrase)
        if len(phrases) == _HEADING_PHRASES or len(" ".join(phrases).split()) >= _HEADING_WORDS:
            break
    heading = ", ".join(phrases) or story.documents[0].id
    return heading[0].upper() + heading[1:] if heading.split()[0].islower() else heading


def _key_phrases(story: Analysis, weights: Floats) -> Iterator[str]:
    """The weightiest words, each with the neighbours that mostly go with it: "Hurricane Mitch", "ferry strike"."""
    lexicon = load_lexicon(story.language.code)
    told: set[str] = set()
    for stem in best_first(weights)[:_HEADING_STEMS].tolist():
        places = np.flatnonzero(story.tokens == stem)
        places = places[np.argsort(story.position[story.token_rows[places]], kind="stable")[:_HEADING_USES]]
        uses = Counter(_phrase_at(story, weights, place, places) for place in places.tolist())
        phrase = max(uses, key=lambda phrase: uses[phrase] * len(phrase.split()) ** 2)
        # The opening letters are enough to tell that "Cambodian" adds nothing to "Cambodia".
        roots = {word[:5] for word in phrase.lower().split()}
        if weights[stem] and told.isdisjoint(roots) and not is_verb(phrase.split()[-1], lexicon):
            told |= roots
            yield phrase


def _is_telling_name(story: Analysis, word: str) -> bool:
    term, lexicon = story.word_terms.get(word), load_lexicon(story.language.code)
    return term is None or (bool(story.is_name[term]) and word.lower() not in lexicon.number_word | lexicon.opener)


def _phrase_at(story: Analysis, weights: Floats, place: int, places: Ints) -> str:
    """The token at `place` with the rest of its name, or with a weighty or usual neighbour."""
    text, word = story.sentences[story.token_rows[place]].text, story.words[story.token_words[place]]
    if word[0].isupper():
        names = (name.split() for name in _NAME.findall(text))
        name = next((name for name in names if word in name), [word])
        # A sentence's first word has a capital whatever it is.
        if name[0] != word and text.startswith(name[0]) and not _is_telling_name(story, name[0]):
            name = name[1:]
        return " ".join(name) if len(name) <= _NAME_WORDS else word
    for shift in (-1, 1):
        beside = story.tokens.take(places + shift, mode="clip")
        other = story.words[story.token_words.take(place + shift, mode="clip")]
        phrase = f"{word} {other}" if shift > 0 else f"{other} {word}"
        together = np.count_nonzero(beside == story.word_terms[other])
        weight = weights[story.word_terms[other]]
        is_telling = weight >= weights[story.tokens[place]] / 2 and not is_verb(
            other, load_lexicon(story.language.code)
        )
        if weight and (is_telling or together > max(1, len(places) / 2)) and phrase in text:
            return phrase
    return word
