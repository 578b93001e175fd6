"""Retrieved texts, cut down together to what bears on a question."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from classy.api.budget import Count
from classy.api.summarize import summarize
from classy.model import Document


class Excerpter(BaseModel):
    """The fields are keywords of `classy.summarize`; `options` holds any others. One budget serves all the texts."""

    model_config = ConfigDict(extra="forbid")

    words: int | None = None
    budget: float | None = None
    count: Count | None = None
    options: dict[str, Any] = Field(default_factory=dict)

    def excerpts(self, texts: Sequence[str], query: str | None) -> dict[int, str]:
        """By the place of each text that contributes: its sentences. All is in the summary's order."""
        documents = [Document(str(place), text) for place, text in enumerate(texts) if text.strip()]
        summary = summarize(documents, query, words=self.words, budget=self.budget, count=self.count, **self.options)
        lines: dict[int, list[str]] = {}
        for sentence in summary.sentences:
            lines.setdefault(int(sentence.document), []).append(sentence.line)
        return {place: "\n".join(own) for place, own in lines.items()}
