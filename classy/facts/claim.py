"""A sentence in its setting."""

from dataclasses import dataclass, replace
from functools import cached_property

from classy.facts.gists import Gist, gist_of
from classy.facts.parsing import Parse, parse_of
from classy.facts.parts import Part
from classy.facts.setting import Setting
from classy.facts.words import Words, texts
from classy.language import Language


@dataclass(frozen=True)
class Claim:
    """Nothing is read until it is needed. A setting of None is unknown, and agrees with any other."""

    text: str
    language: Language
    setting: Setting | None = None

    @cached_property
    def parse(self) -> Parse:
        return parse_of(self.text, self.language.code)

    @cached_property
    def gist(self) -> Gist:
        return gist_of(self.text, self.language.code)

    @property
    def words(self) -> Words:
        return self.parse.words

    @property
    def keys(self) -> frozenset[str]:
        """Its words that carry meaning, with one spelling for synonyms, inflections and figures."""
        return self.parse.keys

    @property
    def parts(self) -> list[Part]:
        """Its clauses that hold by themselves."""
        return self.parse.parts

    def clause(self, number: int) -> "Claim":
        """One of its parts, for which the whole sentence is the nearest setting."""
        parse, setting = self.parse, self.setting
        if len(parse.clauses) < 2:
            return self
        if setting:
            setting = setting._replace(before=(self.text, *setting.before), in_paragraph=setting.in_paragraph + 1)
        text = " ".join(texts(parse.clauses[number].fronted + parse.clauses[number].words))
        return replace(self, text=text[:1].upper() + text[1:], setting=setting)
