"""Each sentence's claims, in their context: the same words say another thing after another name, or on another day."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from classy.model import Document, Sentence, Use
from classy.redundancy.claims import Claim, read_claim, setting_details
from classy.redundancy.clauses import split_clauses
from classy.redundancy.lexicon import Lexicon, Tokens, texts

# Past this many tokens it is a table or a list, and is compared only as a whole.
_LONGEST_ANALYSED = 120


class Statement(NamedTuple):
    # Each claim, with the words of the sentence that make it.
    claims: dict[Claim, str]
    # Whether a reader needs the sentence before it.
    leans: bool = False
    # For "It was in Leeds": the claim of the sentence before, which any other account of the event must agree with.
    event: Claim | None = None
    # Nothing leans on a byline or an editor's note.
    is_debris: bool = False


class StatementReader:
    """Contexts compare only among the documents that one reader has read."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._contexts: dict[Hashable, int] = {}
        self._read: dict[Hashable, Statement] = {}

    def read(self, document: Document, sentences: Sequence[Sentence]) -> Iterator[Statement]:
        last, last_said = Statement({}), ("", "")
        for sentence, section in zip(sentences, _telling_sections(sentences), strict=True):
            if sentence.use == Use.IGNORE:
                yield self._statement(sentence, document, section, last)._replace(leans=False, is_debris=True)
                continue
            if (sentence.text, sentence.speaker) != last_said:
                last, last_said = self._statement(sentence, document, section, last), (sentence.text, sentence.speaker)
            yield last

    def _statement(self, sentence: Sentence, document: Document, section: str, last: Statement) -> Statement:
        lexicon, text = self._lexicon, sentence.text
        tokens = lexicon.tokens(text)
        leans = _leans(tokens, lexicon)
        # Only the sentences before it tell whose words a bare quotation gives.
        is_quoted = sentence.partial_quote or (text.startswith('"') and text.rstrip(".").endswith('"'))
        before = (frozenset(last.claims) or document.title) if leans or is_quoted else None
        author = None if lexicon.speaker_pronouns.isdisjoint(texts(tokens)) else document.title
        setting = section, sentence.speaker, author or None, before, _days(texts(tokens), document.date, lexicon)
        context = self._contexts.setdefault(setting, len(self._contexts))
        if (context, text) not in self._read:
            self._read[context, text] = self._analysed(text, tokens, context, last)._replace(leans=leans)
        return self._read[context, text]

    def _analysed(self, text: str, tokens: Tokens, context: int, last: Statement) -> Statement:
        if not 0 < len(tokens) <= _LONGEST_ANALYSED:
            return Statement({Claim(context, (texts(tokens) or text,), frozenset()): text})
        if len(last.claims) == 1 and (details := setting_details(tokens, self._lexicon)):
            event = next(iter(last.claims))
            claims = {
                Claim(context, ("setting", detail), frozenset([detail])): _span(text, own) for detail, own in details
            }
            return Statement(claims, event=event)
        clauses = split_clauses(tokens, self._lexicon)
        return Statement({read_claim(clause, context, self._lexicon): _span(text, clause.own) for clause in clauses})


def _telling_sections(sentences: Sequence[Sentence]) -> list[str]:
    """For each sentence that its document has under several headings, its heading: it may be said of each."""
    headings, current = [], ""
    for sentence in sentences:
        current = sentence.text if sentence.heading else current
        headings.append(current)
    places = Counter(
        text for text, _ in {(one.text, heading) for one, heading in zip(sentences, headings, strict=True)}
    )
    return [heading if places[one.text] > 1 else "" for one, heading in zip(sentences, headings, strict=True)]


def _span(text: str, tokens: Tokens) -> str:
    return text[tokens[0].start : tokens[-1].end]


def _leans(tokens: Tokens, lexicon: Lexicon) -> bool:
    """Whether a word points outside the sentence."""
    words = texts(tokens)
    if not lexicon.sequels.isdisjoint(words[:1]):
        return True
    verb = lexicon.find_verb(tokens) or len(words)
    is_singular = verb and not words[verb - 1].endswith("s") and words[verb - 1] not in lexicon.plurals
    for index, word in enumerate(words):
        # From a second clause on, the first has candidates of its own: "arrested Ames and charged him".
        if index > verb and (word in lexicon.conjunctions or word in lexicon.subordinators):
            break
        if word in lexicon.pronouns and not lexicon.is_time(tokens[index : index + 2]):
            is_own = word in lexicon.possessives or (is_singular and word in lexicon.singular_possessives)
            # "Ames said he would go", but not "police found it".
            is_subject = word in lexicon.subject_pronouns and any(map(lexicon.is_verb, tokens[index + 1 : index + 2]))
            if index < verb or not (is_own or is_subject):
                return True
    return False


def _days(words: Sequence[str], written: str, lexicon: Lexicon) -> Hashable:
    """What "yesterday" and "on Monday" refer to, in a dated document."""
    if not lexicon.relative_dates.isdisjoint(words) or ("this" in words and not lexicon.times.isdisjoint(words)):
        return written[:10] or None
    try:
        day = date.fromisoformat(written[:10])
    except ValueError:
        return None
    named = [number for number, name in enumerate(lexicon.weekdays) if name in words]
    return tuple(day - timedelta((day.weekday() - number) % 7) for number in named) or None
