"""A summary in a notebook: no script and no style sheet, so that it takes the notebook's theme and leaves it alone."""

from classy.model import Summary
from classy.render.citations import Citations, heading
from classy.render.markup import escaped, source_list, struck_through


def render_notebook(summary: Summary) -> str:
    citations = Citations(summary)
    sentences = "".join(
        f'<details style="margin:.4em 0"><summary dir="auto" style="display:list-item;cursor:pointer">'
        f"{escaped(sentence.line)} <small>{citations.mark(sentence)}</small></summary>"
        f'<blockquote dir="auto">{struck_through(sentence)}</blockquote></details>'
        for sentence in summary.sentences
    )
    note = f"<p><em>{escaped(summary.note)}</em></p>" if summary.note else ""
    # The classes keep MathJax from reading what lies between two dollar signs as a formula.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="max-width:48em">'
        f"<p><strong>{escaped(heading(summary))}</strong></p>{note}{sentences}"
        f'<div style="font-size:smaller">{source_list(citations)}</div></div>'
    )
