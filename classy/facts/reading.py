"""What a sentence says by itself: its source, and its parts."""

from functools import cached_property, lru_cache

from classy.facts.clauses import Conjunct, is_limited, split_clauses, verb_in
from classy.facts.lexicon import FactWords
from classy.facts.nouns import Detail, noun
from classy.facts.parts import Part, implied_clauses, part_of, read_part
from classy.facts.words import Words, content, forms, read_words, texts
from classy.text.grammar.attribution import attribution_of
from classy.text.grammar.verbs import is_plural

# Past this many words it is a table or a list, and is compared only as a whole.
_LONGEST_ANALYSED = 120


class Reading:
    """Get one from `reading_of`. `said` is `words` less the `frame` that tells who says so."""

    def __init__(self, text: str, lexicon: FactWords) -> None:
        self.text, self.lexicon = text, lexicon
        self.words = read_words(text, lexicon)
        words = [word for word in self.words if word.text not in lexicon.idle] or self.words
        if len(words) > 2 and words[0].text in lexicon.connective:
            words = words[2:] if words[1].text == "," else words[1:]
        found = attribution_of(texts(words), lexicon) if len(words) <= _LONGEST_ANALYSED else None
        start, end = found[:2] if found and found.verb in lexicon.neutral_reporting else (0, 0)
        self.frame, self.said = words[start:end], words[:start] + words[end:]

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(word.key for word in content(self.words))

    @cached_property
    def clauses(self) -> list[Conjunct]:
        return split_clauses(self.said, self.lexicon) if 0 < len(self.said) <= _LONGEST_ANALYSED else []

    @cached_property
    def parts(self) -> list[Part]:
        """The sentence is stated if each of these is."""
        parts = [read_part(clause, self.lexicon) for clause in self.clauses]
        return parts or [part_of(forms(self.said) or (self.text,), [], self.said, self.said, self.lexicon)]

    @cached_property
    def stated(self) -> list[Part]:
        """Its parts, and what they take for granted."""
        lexicon = self.lexicon
        implied = (words for clause in self.clauses for words in implied_clauses(clause, lexicon))
        return self.parts + [
            read_part(clause, lexicon) for words in implied for clause in split_clauses(words, lexicon)
        ]

    @cached_property
    def speaker(self) -> Words:
        """Who says so: the frame less its verb, its time and its punctuation."""
        lexicon = self.lexicon
        words = [word for word in self.frame if word.kind != "date" and word.text not in lexicon.neutral_reporting]
        while words and words[-1].kind in ("sign", "function") and words[-1].text not in lexicon.pronoun:
            words.pop()
        while words and (words[0].kind == "sign" or words[0].text in lexicon.preposition):
            words.pop(0)
        return words

    @cached_property
    def source(self) -> Part | None:
        if not self.frame:
            return None
        details = [Detail("when", (word.form,)) for word in self.frame if word.kind == "date"]
        return part_of(
            noun(self.speaker, "source", details, self.lexicon), details, self.speaker, self.frame, self.lexicon
        )

    @cached_property
    def is_anonymous(self) -> bool:
        """Its source is nobody in particular: "officials said"."""
        return all(word.text in self.lexicon.anonymous or word.text in self.lexicon.article for word in self.speaker)

    @cached_property
    def is_on_record(self) -> bool:
        """It holds without its source: an authority reports a plain fact, which accuses nobody and excuses nobody."""
        lexicon, said = self.lexicon, self.said
        if not self.frame:
            return True
        speaker = [word.text.lower() for word in self.speaker if word.text not in lexicon.article]
        if not (speaker and speaker[-1] in lexicon.authority and lexicon.office.issuperset(speaker)):
            return False
        subject = said[: verb_in(said, lexicon) or 0]
        is_personal = subject and (subject[-1].text in lexicon.person or self.text[subject[-1].start].isupper())
        is_active = lexicon.be.isdisjoint(texts(said[len(subject) :][:2]))
        is_deed = (
            is_personal
            and is_active
            and not is_plural(subject[-1].text, lexicon)
            and said[len(subject)].kind == "plain"
        )
        return not (is_deed or is_limited(said, lexicon) or not lexicon.officer.isdisjoint(texts(said)))


@lru_cache(4096)
def reading_of(text: str, code: str) -> Reading:
    return Reading(text, FactWords.of(code))
