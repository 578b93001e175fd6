"""A summary for the terminal. The note is no part of it: commands send that to stderr."""

from collections.abc import Iterator
from itertools import groupby

from classy.model import Explanation, Summary
from classy.render import wording
from classy.render.citations import Citations
from classy.render.plain import plain_line


def render_text(summary: Summary) -> str:
    citations = Citations(summary)
    sources = [f"[{number}] {wording.source_label(each)}" for number, each in enumerate(citations.sources, 1)]
    # An empty summary prints nothing, so that a script or a scheduled job can tell.
    ending = [wording.left_out(summary), sources + wording.already_read(summary)] if summary.sentences else []
    blocks = [*_stories(summary, citations), *ending, *(_explained(summary.explanation) if summary.explanation else ())]
    return "\n".join("".join(f"{plain_line(line)}\n" for line in block) for block in blocks if block)


def _stories(summary: Summary, citations: Citations) -> Iterator[list[str]]:
    dated = wording.shows_dates(summary)
    for heading, sentences in wording.sections(summary):
        lines = [f"# {heading}"] if heading else []
        for sentence in sentences:
            lines.append(f"{wording.prefaced(sentence, dated)} {citations.mark(sentence)}")
            if sentence.replaces:
                lines.append(f"  {wording.replacement(sentence.replaces)}")
        yield lines


def _explained(explanation: Explanation) -> Iterator[list[str]]:
    yield wording.term_lists(explanation)
    for document, verdicts in groupby(explanation.sentences, lambda verdict: verdict.document):
        lines = [document]
        for verdict in verdicts:
            lines.append(f"{verdict.score:9.4f}  {verdict.text}")
            lines.append(f"{'':9}  {wording.outcome(verdict)}")
        yield lines
