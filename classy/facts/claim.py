"""A sentence in its setting."""

from dataclasses import dataclass, replace

from classy.facts.parts import Part
from classy.facts.reading import Reading, reading_of
from classy.facts.setting import Setting
from classy.facts.topics import Topic, topic_of
from classy.facts.words import Words, texts
from classy.language import Language


@dataclass(frozen=True, slots=True)
class Claim:
    """Nothing is read until it is needed. A setting of None is unknown, and agrees with any other."""

    text: str
    language: Language
    setting: Setting | None = None

    @property
    def reading(self) -> Reading:
        return reading_of(self.text, self.language.code)

    @property
    def topic(self) -> Topic:
        return topic_of(self.text, self.language.code)

    @property
    def words(self) -> Words:
        return self.reading.words

    @property
    def keys(self) -> frozenset[str]:
        """Its words that carry meaning, with one spelling for synonyms, inflections and figures."""
        return self.reading.keys

    @property
    def parts(self) -> list[Part]:
        """Its clauses that hold by themselves."""
        return self.reading.parts

    def clause(self, number: int) -> "Claim":
        """One of its parts, for which the whole sentence is the nearest setting."""
        reading, setting = self.reading, self.setting
        if len(reading.clauses) < 2:
            return self
        if setting:
            setting = setting._replace(before=(self.text, *setting.before), in_paragraph=setting.in_paragraph + 1)
        text = " ".join(texts(reading.clauses[number].fronted + reading.clauses[number].words))
        return replace(self, text=text[:1].upper() + text[1:], setting=setting)
