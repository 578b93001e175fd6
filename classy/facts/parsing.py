"""What a sentence says by itself: its source, and its parts."""

from functools import cached_property, lru_cache

from classy.facts.clauses import Conjunct, is_limited, split_clauses, verb_in
from classy.facts.lexicon import FactWords
from classy.facts.nouns import Detail, noun
from classy.facts.parts import Part, implied_clauses, part_of, read_part
from classy.facts.words import Words, content, read_words, texts, wording
from classy.text.grammar.attribution import attribution_of
from classy.text.grammar.verbs import is_gerund, is_past

# Past this many words it is a table or a list, and is compared only as a whole.
_LONGEST_ANALYSED = 120


class Parse:
    """Get one from `parse_of`. `said` is `words` less the `frame` that tells who says so."""

    def __init__(self, text: str, lexicon: FactWords) -> None:
        self.text, self.lexicon = text, lexicon
        self.words = read_words(text, lexicon)
        words = [word for word in self.words if word.text not in lexicon.idle] or self.words
        if len(words) > 2 and words[0].text in lexicon.connective:
            words = words[2:] if words[1].text == "," else words[1:]
        start, end = _frame(texts(words), lexicon) if len(words) <= _LONGEST_ANALYSED else (0, 0)
        # "Fees vary according to income" has no source.
        if end and words[start].text in lexicon.source_preposition and start and words[end - 1].kind != "name":
            start, end = (start, end) if words[end - 1].text in lexicon.authority else (0, 0)
        self.frame, self.said = words[start:end], words[:start] + words[end:]
        # "Acme said it will close" says that Acme will.
        if end and not start and texts(self.said[:1]) == ("it",) and self.speaker[-1:] == content(self.speaker)[-1:]:
            self.said = self.speaker + self.said[1:]

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(word.key for word in content(self.words))

    @cached_property
    def wording(self) -> tuple[str, ...]:
        return wording(self.said, self.lexicon) or (self.text,)

    @cached_property
    def clauses(self) -> list[Conjunct]:
        return split_clauses(self.said, self.lexicon) if 0 < len(self.said) <= _LONGEST_ANALYSED else []

    @cached_property
    def parts(self) -> list[Part]:
        """The sentence is stated if each of these is."""
        parts = [read_part(clause, self.lexicon) for clause in self.clauses]
        return parts or [part_of(self.wording, [], self.said, self.said, self.lexicon)]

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
    def is_official(self) -> bool:
        """Its source is an authority, and no party."""
        lexicon = self.lexicon
        speaker = [word.text.lower() for word in self.speaker if word.text not in lexicon.article] or [""]
        has_post = not (lexicon.authority & lexicon.role - lexicon.anonymous).isdisjoint((speaker[0], speaker[-1]))
        return has_post or (speaker[-1] in lexicon.authority and lexicon.office.issuperset(speaker))

    @cached_property
    def is_on_record(self) -> bool:
        """It holds without its source: a body gives its plans or figures, or an authority reports a plain fact."""
        lexicon, said = self.lexicon, texts(self.said)
        speaker = [word.text.lower() for word in self.speaker if word.text not in lexicon.article]
        # "Nobody was hurt" is as plain a fact as "three were hurt".
        happens = not lexicon.happenings.isdisjoint(word.key for word in self.said)
        if not (self.frame and speaker) or is_limited(self.said[happens and said[0] in lexicon.negation :], lexicon):
            return not self.frame
        verb = verb_in(self.said, lexicon) or 0
        is_own = speaker[-1] in lexicon.organisations | lexicon.office or set(speaker) <= set(
            map(str.lower, said[:verb])
        )
        is_counted = is_past(said[verb], lexicon) and any(word.kind == "figure" for word in self.said)
        is_planned = said[verb] == "will" and "be" not in said
        if is_own and (is_planned or (is_counted and speaker[-1] in lexicon.organisations)):
            return True
        # What someone is said to have done is an accusation, and of its officers an authority speaks as a party.
        is_passive = said[verb] in lexicon.be and not any(is_gerund(word, lexicon) for word in said[verb:][:2])
        is_someone = verb == 1 and said[2:3] and said[2] not in lexicon.preposition
        is_someone = is_someone or self.said[verb - 1].kind == "name" or said[verb - 1] in lexicon.person
        is_deed = (
            is_someone and lexicon.place.isdisjoint(said[:verb]) and not is_passive and said[verb] not in lexicon.modal
        )
        return self.is_official and not is_deed and lexicon.officer.isdisjoint(said)


def _frame(words: tuple[str, ...], lexicon: FactWords) -> tuple[int, int]:
    """Where a neutral attribution starts and ends. An afterthought may follow it: "..., police said, after ..."."""
    found = attribution_of(words, lexicon)
    comma = max((at for at, word in enumerate(words[:-1]) if word == ","), default=0)
    if comma and not found and (words[comma + 1] in lexicon.background or is_gerund(words[comma + 1], lexicon)):
        found = attribution_of(words[:comma], lexicon)
    return (found.start, found.end) if found and found.verb in lexicon.neutral_reporting else (0, 0)


@lru_cache(4096)
def parse_of(text: str, code: str) -> Parse:
    return Parse(text, FactWords.of(code))
