"""The pieces of HTML that the page and the notebook share. All text passes through `escaped`."""

import html

from classy.model import SummarySentence
from classy.render.citations import Citations, source_label
from classy.render.plain import plain_line
from classy.render.trims import trimmed_spans


def escaped(text: str) -> str:
    return html.escape(plain_line(text))


def struck_through(sentence: SummarySentence) -> str:
    """The original wording, with the trimmed words struck through."""
    pieces, done = [], 0
    for start, end in trimmed_spans(sentence.original, sentence.text):
        pieces.append(f"{escaped(sentence.original[done:start])}<del>{escaped(sentence.original[start:end])}</del>")
        done = end
    return "".join(pieces) + escaped(sentence.original[done:])


def source_list(citations: Citations) -> str:
    items = "".join(f"<li><bdi>{escaped(source_label(document))}</bdi></li>" for document in citations.sources)
    return f"<ol>{items}</ol>" if items else ""
