"""The part of a reader's history that bears on new documents. However long the history, that part stays small."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby

import numpy as np

from classy import __version__
from classy.facts.claims import claim_of, restates
from classy.facts.reversals import contradicts
from classy.following.inputs import Arrival
from classy.following.state import State, Told
from classy.language import Language
from classy.model import Document, Sentence, Use
from classy.text.analysis import Analysis, analysis_of

# The latest sentences are recalled whatever they say: they show what the story has been about.
_LATEST = 1000
_MOST_MATCHES = 50
_MOST_PART_MATCHES = 3
_LEAST_PART = 3
_PART_BREAK = re.compile(r"[,;] ")


class Memory:
    def __init__(self, state: State, language: Language) -> None:
        self._state, self._language = state, language
        self._claim = lru_cache(20_000)(partial(claim_of, language=language))
        self._reversed: list[tuple[int, str]] = []
        self._index(state.sentence_count)

    def _index(self, after: int) -> None:
        self._state.index(lambda text: self._claim(text).stems, f"{__version__} {self._language.code}", after)

    def remember(self, arrivals: Sequence[Arrival], analysis: Analysis) -> None:
        """`analysis` is that of the arrivals' documents."""
        call, indexed = self._state.begin_call(), self._state.sentence_count
        for arrival, sentences in zip(arrivals, _by_document(analysis), strict=True):
            self._state.add_document(arrival.digest, arrival.document.date, call, sentences)
        for sentence, date in self._reversed:
            self._state.retell(sentence, call, date)
        self._index(indexed)

    def recall(self, arrivals: Sequence[Arrival], analysis: Analysis) -> Analysis | None:
        """What counts as known to `analysis`: all that bears on it, less what was overturned and now holds again."""
        if not self._state.sentence_count:
            return None
        recalled = set(self._state.latest(_LATEST))
        is_partial = len(recalled) < self._state.sentence_count
        repeats: list[tuple[Arrival, Sentence, list[Told]]] = []
        standing: set[Told] = set()
        earlier_ids = cache(lambda keys: {number for key in keys for number in self._state.sentence_ids(key)})
        for arrival, sentences in zip(arrivals, _by_document(analysis), strict=True):
            copies = [self._state.verbatim(sentence) for sentence in sentences]
            unchanged = earlier_ids(arrival.replaces or _earlier_version(copies))
            for sentence, copy in zip(sentences, copies, strict=True):
                if copy and copy.id in unchanged:
                    standing.add(copy)
                elif said := self._saying(sentence) + ([copy] if copy else []):
                    repeats.append((arrival, sentence, said))
                elif is_partial:
                    recalled.update(self._sharing_a_part(sentence))
        repeated = standing.union(*(said for *_, said in repeats))
        overturned: set[Told] = set()
        for arrival, sentence, said in repeats:
            if arrival.restored or self._was_overturned(sentence, said, arrival.document.date, repeated):
                overturned.update(said)
                self._reversed += [(told.id, arrival.document.date) for told in said]
        return _as_analysis((recalled | repeated) - (overturned - standing), analysis)

    def _saying(self, sentence: Sentence) -> list[Told]:
        claim = self._claim(sentence.text)
        return [
            told
            for told in self._state.holding(claim.stems, _MOST_MATCHES)
            if told.speaker == sentence.speaker and restates(claim, self._claim(told.text), self._language.code)
        ]

    def _sharing_a_part(self, sentence: Sentence) -> Iterator[Told]:
        """A clause, or a trimmed form, may be known where the whole sentence is not."""
        clauses = [self._claim(clause).stems for clause in _PART_BREAK.split(sentence.text)]
        for part in {*clauses, *_halves(self._claim(sentence.text).stems)}:
            if len(part) >= _LEAST_PART:
                yield from self._state.holding(part, _MOST_PART_MATCHES)

    def _was_overturned(self, sentence: Sentence, said: list[Told], date: str, repeated: set[Told]) -> bool:
        """The reader has since been told otherwise, by a source no later than this, and today nobody says so."""
        claim, last_said = self._claim(sentence.text), max(told.call for told in said)
        # One word differs, so the other half is the same.
        return any(
            told.call > last_said
            and told not in repeated
            and told.speaker == sentence.speaker
            and not (date and told.date[:10] > date[:10])
            and contradicts(self._claim(told.text), claim, self._language)
            for half in _halves(claim.stems)
            for told in self._state.holding(half, _MOST_MATCHES)
        )


def _halves(stems: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return stems[: len(stems) // 2], stems[len(stems) // 2 :]


def _by_document(analysis: Analysis) -> Iterator[Sequence[Sentence]]:
    bounds = np.searchsorted(analysis.document_of, np.arange(len(analysis.documents) + 1)).tolist()
    return (analysis.sentences[bounds[index] : bounds[index + 1]] for index in range(len(analysis.documents)))


def _earlier_version(copies: Sequence[Told | None]) -> tuple[int, ...]:
    """The document, if any, of which a new file is an edited copy: it holds half of its sentences."""
    holders = Counter(copy.holder for copy in copies if copy)
    return tuple(holder for holder, count in holders.most_common(1) if count >= max(2, len(copies) / 2))


def _as_analysis(recalled: set[Told], like: Analysis) -> Analysis | None:
    """Stored sentences, as they are: out of their context they might be split or classed in another way."""
    documents: list[Document] = []
    split: list[list[Sentence]] = []
    for holder, group in groupby(sorted(recalled, key=lambda told: (told.holder, told.id)), lambda told: told.holder):
        sentences, start = [], 0
        for number, told in enumerate(group):
            end = start + len(told.text)
            sentences.append(Sentence(told.text, start, end, Use(told.use), number, told.heading, False, told.speaker))
            start = end + 2
        split.append(sentences)
        documents.append(Document(f"known-{holder}", "\n\n".join(sentence.text for sentence in sentences)))
    known = analysis_of(documents, split, like.language, like.corpus)
    return known if len(known.tokens) else None
