"""A summary as one self-contained page. Each sentence opens to show where it stands in its source."""

import heapq
import re
from itertools import groupby
from string import Template

from classy.files import RESOURCES
from classy.model import Document, Explanation, Summary, SummarySentence
from classy.render.citations import Citations, cited_ids, heading, outcome, source_label, term_lists, uncited_count
from classy.render.markup import escaped, source_list, struck_through

# The page holds only the text around its sentences, so that its size does not grow with the input. In characters.
_ALL_CONTEXT = 400_000
_MOST_CONTEXT = 8000
_MOST_VERDICTS = 2000
_PARAGRAPH_BREAK = re.compile(r"\n[^\S\n]*\n")


def render_html(summary: Summary) -> str:
    citations = Citations(summary)
    sentences = (_sentence(sentence, summary, citations) for sentence in summary.sentences)
    count = len(summary.documents)
    facts = f"{summary.words:,} word{'s' * (summary.words != 1)} from {count:,} document{'s' * (count != 1)}"
    return Template((RESOURCES / "summary.html").read_text("utf-8")).substitute(
        kind="update" if summary.is_update else "summary",
        kicker=f"Update: only what is new · {facts}" if summary.is_update else f"Summary · {facts}",
        heading=escaped(heading(summary)),
        query=f'<p dir="auto">{escaped(summary.query)}</p>' if summary.title and summary.query else "",
        note=f'<p class="note">{escaped(summary.note)}</p>' if summary.note else "",
        hint='<p class="faint">Choose a sentence to see it in its source.</p>' if summary.sentences else "",
        sentences="\n".join(sentences),
        sources=f"<h2>Sources</h2>{source_list(citations)}" if citations.sources else "",
        explanation=_explained(summary.explanation) if summary.explanation else "",
    )


def _sentence(sentence: SummarySentence, summary: Summary, citations: Citations) -> str:
    document, *others = (citations.sources[citations.numbers[name] - 1] for name in cited_ids(sentence))
    names = [f"<bdi>{escaped(other.id)}</bdi>" for other in others]
    if more := uncited_count(sentence):
        names.append(f"and {more:,} more")
    also = f'<p class="faint">Also in {", ".join(names)}</p>' if names else ""
    badge = '<span class="new">new</span> ' if summary.is_update and sentence.is_new else ""
    language = f'lang="{escaped(summary.language)}" dir="auto"'
    reach = min(_MOST_CONTEXT, _ALL_CONTEXT // (2 * len(summary.sentences)))
    return (
        f'<details name="sentence"><summary>{badge}<span {language}>{escaped(sentence.line)}</span> '
        f'<span class="cite">{citations.mark(sentence)}</span></summary>'
        f'<div class="source"><header><h2>[{citations.numbers[document.id]}] '
        f"<bdi>{escaped(source_label(document))}</bdi></h2>{also}</header>"
        f'<div class="text" role="group" aria-label="Source text" tabindex="0" {language}>'
        f"{_in_context(sentence, document, reach)}</div></div></details>"
    )


def _in_context(sentence: SummarySentence, document: Document, reach: int) -> str:
    text = document.text
    before, after = text[max(0, sentence.start - reach) : sentence.start], text[sentence.end : sentence.end + reach]
    if sentence.start > reach:
        before = f"… {before.partition(' ')[2]}"
    if sentence.end + reach < len(text):
        after = f"{after.rpartition(' ')[0]} …"
    # A transcript, or a text without blank lines, has a paragraph a line. In others, lines are only wrapped.
    by_line = sentence.speaker or not _PARAGRAPH_BREAK.search(f"{before}.{after}".strip())

    def paragraphs(part: str) -> str:
        return "</p><p>".join(map(escaped, part.split("\n") if by_line else _PARAGRAPH_BREAK.split(part)))

    marked = f"<p>{paragraphs(before)}<mark>{struck_through(sentence)}</mark>{paragraphs(after)}</p>"
    return marked.replace("<p></p>", "")


def _explained(explanation: Explanation) -> str:
    every = explanation.sentences
    best = heapq.nlargest(_MOST_VERDICTS, range(len(every)), lambda at: (every[at].kept, every[at].score))
    parts = ["<h2>Explanation</h2>", *(f"<p>{escaped(terms)}</p>" for terms in term_lists(explanation))]
    if len(best) < len(every):
        parts.append(f"<p>These are the best {len(best):,} of {len(every):,} sentences. JSON output has them all.</p>")
    for document, verdicts in groupby((every[at] for at in sorted(best)), lambda verdict: verdict.document):
        rows = "\n".join(
            f'<tr class="{"kept" if each.kept else "dropped"}"><td>{each.score:.4f}</td>'
            f'<td><bdi>{escaped(each.text)}</bdi><br><span class="faint">{escaped(outcome(each))}</span></td></tr>'
            for each in verdicts
        )
        parts.append(
            f'<details class="verdicts"><summary><bdi>{escaped(document)}</bdi></summary><table>'
            f"<thead><tr><th>Score</th><th>Sentence</th></tr></thead><tbody>{rows}</tbody></table></details>"
        )
    return "\n".join(parts)
