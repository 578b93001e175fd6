"""Documents, split and stemmed once, as arrays over one vocabulary."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, repeat
from typing import Any, TypeVar

import numpy as np
from scipy.sparse import csc_array, csr_array

from classy.language import Language
from classy.language.background import Background, built_in_background
from classy.language.tokens import number_words, stems_of
from classy.model import Document, Sentence, Use
from classy.numeric.arrays import Bools, Floats, Ints, distinct, entry_rows, incidence, renumbered, spans
from classy.text.segment import segment

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Analysis:
    """A row is a sentence of class 0 or 1. A term is a stem or, numbered after all the stems, a pair of adjacent ones.

    Nothing here depends on a query or a weight, so one analysis serves many summaries.
    """

    language: Language
    documents: tuple[Document, ...]
    sentences: tuple[Sentence, ...]
    ignored: tuple[tuple[int, Sentence], ...]  # class -1, each with its document's index
    document_of: Ints  # per row
    tokens: Ints  # every token's stem, row after row; a speaker's label counts as part of the sentence
    token_rows: Ints
    vocabulary: dict[str, int]  # stem to term
    word_terms: dict[str, int]  # word, as written, to term
    token_words: Ints  # every token's place in `word_terms`
    known: "Analysis | None" = None  # what the reader has read already
    corpus: Background | None = None  # the user's own background
    # If this is narrowed: the analysis of the whole input, and our rows there.
    whole: "tuple[Analysis, Ints] | None" = field(default=None, repr=False)
    _derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def derived(self, kind: Callable[["Analysis"], T]) -> T:
        """`kind(self)`, made once: what later stages work out lazily, and keep from summary to summary."""
        if kind not in self._derived:
            self._derived[kind] = kind(self)
        return self._derived[kind]

    @cached_property
    def stems(self) -> list[str]:
        return list(self.vocabulary)

    @cached_property
    def words(self) -> list[str]:
        return list(self.word_terms)

    @cached_property
    def spellings(self) -> dict[int, str]:
        """For display: the first word that gave each stem."""
        return {term: word.lower() for word, term in reversed(self.word_terms.items())}

    @cached_property
    def is_stop(self) -> Bools:
        return np.fromiter(map(self.language.stop_words.__contains__, self.stems), bool, len(self.stems))

    @cached_property
    def is_alphabetic(self) -> Bools:
        """Per stem: it does not open with a digit."""
        return np.array(self.stems, "U1") > "9"

    @cached_property
    def is_name(self) -> Bools:
        """Per stem: it is always written with a capital."""
        named = self.is_alphabetic & ~self.is_stop
        named[[term for word, term in self.word_terms.items() if not word[0].isupper()]] = False
        return named

    @property
    def background(self) -> Background:
        return self.corpus or built_in_background(self.language.code)

    @cached_property
    def background_shares(self) -> Floats:
        return self.background.shares(self.stems)

    @cached_property
    def stem_counts(self) -> Ints:
        return np.bincount(self.tokens, minlength=len(self.stems))

    @cached_property
    def selectable(self) -> Bools:
        return np.array([sentence.use == Use.SELECT for sentence in self.sentences], bool) & (self.token_counts > 0)

    @cached_property
    def is_heading(self) -> Bools:
        return np.array([sentence.heading for sentence in self.sentences], bool)

    @cached_property
    def is_quoted(self) -> Bools:
        """Per row: it holds quoted speech."""
        return np.array([s.partial_quote or '"' in s.text or "“" in s.text for s in self.sentences], bool)

    @cached_property
    def is_transcript(self) -> bool:
        return 2 * sum(bool(sentence.speaker) for sentence in self.sentences) > len(self.sentences)

    @cached_property
    def stem_lengths(self) -> Ints:
        return np.fromiter(map(len, self.stems), int, len(self.stems))

    @cached_property
    def token_counts(self) -> Ints:
        return np.bincount(self.token_rows, minlength=len(self.sentences))

    @cached_property
    def token_starts(self) -> Ints:
        """Where each row starts in `tokens`, and where the last one ends."""
        return np.concatenate(([0], np.cumsum(self.token_counts)))

    @cached_property
    def document_starts(self) -> Ints:
        """Each document's first row, and the number of rows."""
        return np.searchsorted(self.document_of, np.arange(len(self.documents) + 1))

    def rows_of(self, documents: Ints) -> Ints:
        return spans(self.document_starts[documents], self.document_starts[documents + 1])

    @cached_property
    def position(self) -> Ints:
        """Per row: how many selectable sentences of its document come before it."""
        before: Ints = np.cumsum(self.selectable) - self.selectable
        return before - before[self.document_starts[self.document_of]]

    @cached_property
    def is_title(self) -> Bools:
        return self.is_heading & (self.position == 0)

    @cached_property
    def _pairs(self) -> tuple[Ints, Ints, Ints]:
        """The distinct pairs' keys; then each occurrence's term and place."""
        keys, places = self._pair_keys(self.tokens, self.token_rows)
        ordered, terms = np.unique(keys, return_inverse=True)
        return ordered, (terms + len(self.stems)).astype(np.int32), places.astype(np.int32)

    @cached_property
    def occurrences(self) -> tuple[Ints, Ints]:
        """Every occurrence of a term, stems first: the term, and the place in `tokens` at which it starts."""
        _, terms, places = self._pairs
        own = np.arange(len(self.tokens), dtype=np.int32)
        return np.concatenate((self.tokens, terms)), np.concatenate((own, places))

    @cached_property
    def term_stems(self) -> tuple[Ints, Ints]:
        """Per term: its first stem and its last."""
        stems = np.arange(len(self.stems))
        first, last = np.divmod(self._pairs[0], max(len(stems), 1))
        return np.concatenate((stems, first)), np.concatenate((stems, last))

    @cached_property
    def has_content(self) -> Bools:
        """Per term: not all of its words are stop words."""
        first, last = self.term_stems
        return ~(self.is_stop[first] & self.is_stop[last])

    @property
    def term_count(self) -> int:
        return len(self.stems) + len(self._pairs[0])

    @cached_property
    def matrix(self) -> csr_array:
        """Rows by terms, 0 or 1."""
        terms, places = self.occurrences
        return incidence(self.token_rows[places], terms, (len(self.sentences), self.term_count))

    @cached_property
    def content(self) -> csr_array:
        """Rows by stems, 0 or 1, less stop words."""
        kept = ~self.is_stop[self.tokens]
        return incidence(self.token_rows[kept], self.tokens[kept], (len(self.sentences), len(self.stems)))

    @cached_property
    def postings(self) -> csc_array:
        """`content` by columns, to find the rows that hold a stem without passing over the others."""
        return self.content.tocsc()

    def rows_holding(self, stem: int) -> Ints:
        return self.postings.indices[self.postings.indptr[stem] : self.postings.indptr[stem + 1]]

    @cached_property
    def document_counts(self) -> Ints:
        """Per term: how many documents hold it."""
        return self._document_counts(self.matrix.indices, self.document_of[entry_rows(self.matrix)])

    @cached_property
    def known_terms(self) -> tuple[Ints, Ints]:
        """Each occurrence of one of our terms in the known documents: the term, and its row there."""
        known = self.known
        return self.translate(known.stems, known.tokens, known.token_rows) if known else (np.empty(0, int),) * 2

    @cached_property
    def known_counts(self) -> Ints:
        """Per term: how many known documents hold it."""
        terms, rows = self.known_terms
        return self._document_counts(terms, self.known.document_of[rows] if self.known else rows)

    def _document_counts(self, terms: Ints, documents: Ints) -> Ints:
        size = max(self.term_count, 1)
        return np.bincount(distinct(documents.astype(np.int64) * size + terms) % size, minlength=self.term_count)

    def terms_in(self, texts: Sequence[str]) -> csr_array:
        """Other texts by this analysis's terms, 0 or 1."""
        words, tokens, rows = number_words(texts)
        terms, term_rows = self.translate(stems_of(words, self.language), tokens, rows)
        return incidence(term_rows, terms, (len(texts), self.term_count))

    def translate(self, stems: Sequence[str], tokens: Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Tokens over another list of stems, as each occurrence of one of our terms and its row."""
        tokens = self.stem_terms(stems)[tokens]
        keys, starts = self._pair_keys(tokens, rows)
        ours = np.append(self._pairs[0], -1)
        places = np.searchsorted(ours[:-1], keys)
        found, shared = ours[places] == keys, tokens >= 0
        terms = np.concatenate((tokens[shared], places[found] + len(self.stems)))
        return terms, np.concatenate((rows[shared], rows[starts[found]]))

    def stem_terms(self, stems: Sequence[str]) -> Ints:
        """Each stem's term, or -1."""
        return np.fromiter(map(self.vocabulary.get, stems, repeat(-1)), np.int32, len(stems))

    def among(self, stems: Sequence[str]) -> Bools:
        """Per stem of ours: it is one of `stems`."""
        terms = self.stem_terms(stems)
        found = np.zeros(len(self.stems), bool)
        found[terms[terms >= 0]] = True
        return found

    def _pair_keys(self, tokens: Ints, rows: Ints) -> tuple[Ints, Ints]:
        places = np.flatnonzero((rows[1:] == rows[:-1]) & (tokens[1:] >= 0) & (tokens[:-1] >= 0))
        return tokens[places].astype(np.int64) * len(self.stems) + tokens[places + 1], places


def sentences_of(document: Document, language: Language) -> list[Sentence]:
    """A title counts alike whether it came as a field or as the text's first line."""
    sentences = segment(document, language)
    title = " ".join(document.title.split())
    if title and not (sentences and sentences[0].text == title):
        return [Sentence(title, 0, 0, Use.STATISTICS, -1, heading=True), *sentences]
    return sentences


def analyse(
    documents: Sequence[Document], known: Sequence[Document], language: Language, corpus: Background | None = None
) -> Analysis:
    earlier = analyse(known, (), language, corpus) if known else None
    return analysis_of(
        documents, (sentences_of(document, language) for document in documents), language, corpus, earlier
    )


def analysis_of(
    documents: Sequence[Document],
    split: Iterable[Sequence[Sentence]],
    language: Language,
    corpus: Background | None,
    known: Analysis | None = None,
) -> Analysis:
    """`split` holds each document's sentences."""
    sentences: list[Sentence] = []
    ignored: list[tuple[int, Sentence]] = []
    sizes = []
    for index, every in enumerate(split):
        used = [sentence for sentence in every if sentence.use >= 0]
        if len(used) < len(every):
            ignored += [(index, sentence) for sentence in every if sentence.use < 0]
        sentences += used
        sizes.append(len(used))
    words, tokens, rows = number_words([f"{s.speaker} {s.text}" if s.speaker else s.text for s in sentences])
    vocabulary: defaultdict[str, int] = defaultdict(count().__next__)
    terms = list(map(vocabulary.__getitem__, stems_of(words, language)))
    return Analysis(
        language,
        tuple(documents),
        tuple(sentences),
        tuple(ignored),
        np.repeat(np.arange(len(documents)), sizes),
        np.array(terms, np.int32)[tokens],
        rows,
        dict(vocabulary),
        dict(zip(words, terms, strict=True)),
        tokens,
        known,
        corpus,
    )


def narrowed(analysis: Analysis, rows: Ints) -> Analysis:
    """Only these rows, given in rising order, and their documents. Its row `i` is `rows[i]`; terms are numbered anew.

    The cost depends on the rows alone. Where a document is cut, the rows on either side of the cut become neighbours.
    """
    if len(rows) == len(analysis.sentences):
        return analysis
    documents, document_of = np.unique(analysis.document_of[rows], return_inverse=True)
    places = spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])
    words, token_words = renumbered(analysis.token_words[places])
    stems, tokens = renumbered(analysis.tokens[places])
    terms = np.empty(len(words), int)
    terms[token_words] = tokens
    return Analysis(
        analysis.language,
        tuple(map(analysis.documents.__getitem__, documents.tolist())),
        tuple(map(analysis.sentences.__getitem__, rows.tolist())),
        (),
        document_of,
        tokens,
        np.repeat(np.arange(len(rows), dtype=np.int32), analysis.token_counts[rows]),
        dict(zip(map(analysis.stems.__getitem__, stems.tolist()), count())),
        dict(zip(map(analysis.words.__getitem__, words.tolist()), terms.tolist(), strict=True)),
        token_words,
        analysis.known,
        analysis.corpus,
        (analysis.whole[0], analysis.whole[1][rows]) if analysis.whole else (analysis, rows),
    )
