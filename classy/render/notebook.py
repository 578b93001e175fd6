"""A summary in a notebook: no script and no style sheet, so that it takes the notebook's theme and leaves it alone."""

from classy.model import Summary, SummarySentence
from classy.render import wording
from classy.render.citations import MOST_CITED, Citations
from classy.render.markup import direction, escaped, struck_through, trims_of


def render_notebook(summary: Summary) -> str:
    citations, dated = Citations(summary), wording.shows_dates(summary)
    parts = [_line(wording.heading(summary), "strong"), _line(wording.notice(summary), "em")]
    for heading, sentences in wording.sections(summary):
        parts.append(_line(heading, "strong"))
        parts += [_sentence(sentence, citations, dated, summary.language) for sentence in sentences]
    parts += [_line(line, "em") for line in wording.left_out(summary)]
    if sources := "".join(f"<li><bdi>{escaped(wording.source_label(each))}</bdi></li>" for each in citations.sources):
        parts.append(f'<ol style="font-size:smaller">{sources}</ol>')
    parts += [_line(line, "small") for line in wording.already_read(summary)]
    # The classes keep MathJax from reading what lies between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="max-width:48em">{"".join(parts)}</div>'


def _line(text: str, tag: str) -> str:
    return f'<p dir="auto"><{tag}>{escaped(text)}</{tag}></p>' if text else ""


def _sentence(sentence: SummarySentence, citations: Citations, dated: bool, language: str) -> str:
    own, *others = citations.of(sentence, MOST_CITED)
    passages = [(own, struck_through(sentence.original, trims_of(sentence)))]
    passages += [(other, escaped(other.document.text[other.start : other.end])) for other in others]
    quotes = "".join(f"<blockquote>[{escaped(str(cited))}] {text}</blockquote>" for cited, text in passages)
    replaced = f"<br><small>{escaped(wording.replacement(sentence.replaces))}</small>" if sentence.replaces else ""
    return (
        f'<details dir="{direction(language, sentence.text)}" style="margin:.4em 0">'
        f'<summary style="display:list-item;cursor:pointer">{escaped(wording.prefaced(sentence, dated))} '
        f"<small>{escaped(citations.mark(sentence))}</small>{replaced}</summary>{quotes}</details>"
    )
