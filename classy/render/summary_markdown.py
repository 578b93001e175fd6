"""A summary as Markdown, with numbered sources."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from classy.model import Explanation, Summary
from classy.render.citations import Citations, heading, outcome, source_label, term_lists
from classy.render.plain import plain_line

# Inline markup, and what makes GitHub link an address.
_INLINE = re.compile(r"[\\`*_\[\]{}|~$#@^]|:(?=//)|(?<=\bwww)\.", re.IGNORECASE)
_OPENS_BLOCK = re.compile(r"\A(\d{1,9}(?=[.)](?: |\Z))|(?=[-+=]))")


def render_markdown(summary: Summary) -> str:
    citations = Citations(summary)
    blocks = [
        f"# {_escaped(heading(summary))}",
        _escaped(summary.query) if summary.title else "",
        f"> {_escaped(summary.note)}" if summary.note else "",
        "\n".join(f"- {_escaped(sentence.line)} {citations.mark(sentence)}" for sentence in summary.sentences),
        "## Sources" if citations.sources else "",
        "\n".join(f"{number}. {_escaped(source_label(each))}" for number, each in enumerate(citations.sources, 1)),
        *(_explained(summary.explanation) if summary.explanation else ()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _explained(explanation: Explanation) -> Iterator[str]:
    yield "## Explanation"
    yield from map(_escaped, term_lists(explanation))
    for document, verdicts in groupby(explanation.sentences, lambda verdict: verdict.document):
        yield f"### {_escaped(document)}"
        rows = (f"| {each.score:.4f} | {_escaped(each.text)} | {_escaped(outcome(each))} |" for each in verdicts)
        yield "\n".join(["| score | sentence | outcome |", "|---:|---|---|", *rows])


def _escaped(text: str) -> str:
    text = html.escape(_INLINE.sub(r"\\\g<0>", plain_line(text).strip()), quote=False)
    return _OPENS_BLOCK.sub(r"\1\\", text)
