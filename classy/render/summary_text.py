"""A summary for the terminal. The note is no part of it: commands send that to stderr."""

from collections.abc import Iterator
from itertools import groupby

from classy.model import Explanation, Summary
from classy.render.citations import Citations, outcome, source_label, term_lists
from classy.render.plain import plain_line


def render_text(summary: Summary) -> str:
    citations = Citations(summary)
    blocks = [
        [f"{sentence.line} {citations.mark(sentence)}" for sentence in summary.sentences],
        [f"[{number}] {source_label(document)}" for number, document in enumerate(citations.sources, 1)],
        *(_explained(summary.explanation) if summary.explanation else ()),
    ]
    return "\n".join("".join(f"{plain_line(line)}\n" for line in block) for block in blocks if block)


def _explained(explanation: Explanation) -> Iterator[list[str]]:
    yield term_lists(explanation)
    for document, verdicts in groupby(explanation.sentences, lambda verdict: verdict.document):
        lines = [document]
        for verdict in verdicts:
            lines.append(f"{verdict.score:9.4f}  {verdict.text}")
            lines.append(f"{'':9}  {outcome(verdict)}")
        yield lines
