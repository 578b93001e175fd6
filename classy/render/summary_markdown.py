"""A summary as Markdown, with numbered sources."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from classy.model import Explanation, Summary
from classy.render import wording
from classy.render.citations import Citations
from classy.render.plain import plain_line

# Inline markup, and what makes GitHub link an address.
_INLINE = re.compile(r"[\\`*_\[\]{}|~$#@^]|:(?=//)|(?<=\bwww)\.", re.IGNORECASE)
_OPENS_BLOCK = re.compile(r"\A(\d{1,9}(?=[.)](?: |\Z))|(?=[-+=]))")


def render_markdown(summary: Summary) -> str:
    citations, notice = Citations(summary), wording.notice(summary)
    sources = map(wording.source_label, citations.sources)
    blocks = [
        f"# {_escaped(wording.heading(summary))}",
        _escaped(summary.query) if summary.title else "",
        f"> {_escaped(notice)}" if notice else "",
        *_stories(summary, citations),
        *map(_escaped, wording.left_out(summary)),
        "## Sources" if citations.sources else "",
        "\n".join(f"{number}. {_escaped(label)}" for number, label in enumerate(sources, 1)),
        *map(_escaped, wording.already_read(summary)),
        *(_explained(summary.explanation) if summary.explanation else ()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _stories(summary: Summary, citations: Citations) -> Iterator[str]:
    dated = wording.shows_dates(summary)
    for heading, sentences in wording.sections(summary):
        if heading:
            yield f"## {_escaped(heading)}"
        lines = []
        for sentence in sentences:
            numbers = citations.mark(sentence)[1:-1]
            lines.append(f"- {_escaped(wording.prefaced(sentence, dated))} [{_escaped(numbers)}]")
            if sentence.replaces:
                lines.append(f"  - {_escaped(wording.replacement(sentence.replaces))}")
        yield "\n".join(lines)


def _explained(explanation: Explanation) -> Iterator[str]:
    yield "## Explanation"
    yield from map(_escaped, wording.term_lists(explanation))
    for document, verdicts in groupby(explanation.sentences, lambda verdict: verdict.document):
        yield f"### {_escaped(document)}"
        rows = (f"| {v.score:.4f} | {_escaped(v.text)} | {_escaped(wording.outcome(v))} |" for v in verdicts)
        yield "\n".join(["| score | sentence | outcome |", "|---:|---|---|", *rows])


def _escaped(text: str) -> str:
    text = html.escape(_INLINE.sub(r"\\\g<0>", plain_line(text).strip()), quote=False)
    return _OPENS_BLOCK.sub(r"\1\\", text)
