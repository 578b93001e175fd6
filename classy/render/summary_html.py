"""A summary beside its sources: as one self-contained page, and as the part of the app that shows an answer."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace

from classy.model import Document, Replaced, Summary, SummarySentence
from classy.render import wording
from classy.render.citations import MOST_CITED, Citation, Citations
from classy.render.explanation_html import explained
from classy.render.markup import direction, escaped, page, trims_of, written_in
from classy.render.plain import plain_line
from classy.render.source_panel import Source, source_panel
from classy.render.summary_text import render_text

_FIRST_LISTED = 8
_MOST_KNOWN = 200


def render_html(summary: Summary) -> str:
    return page(wording.heading(summary), f'<main class="alone">{summary_view(summary)}</main>', "summary.js")


def summary_view(summary: Summary) -> str:
    return _View(summary).html()


class _View:
    """Writing a link to a passage also puts that passage into the panel."""

    def __init__(self, summary: Summary) -> None:
        self._summary = summary
        self._citations = Citations(summary)
        self._dated = wording.shows_dates(summary)
        self._documents = {document.id: document for document in summary.documents}
        cited = enumerate([*self._citations.sources, *self._citations.further], 1)
        self._sources = {each.id: Source(each, f"source{number}", f"[{number}]") for number, each in cited}
        # A known document may have the name of a new one.
        self._known: dict[str, Source] = {}

    def html(self) -> str:
        summary = self._summary
        stories = [self._story(heading, sentences) for heading, sentences in wording.sections(summary)]
        explanation = explained(summary, summary.explanation, self._source) if summary.explanation else ""
        left_out = "".join(f"<p>{escaped(line)}</p>" for line in wording.left_out(summary))
        parts = [self._header(), *stories, f'<div class="left-out">{left_out}</div>', self._lists(), explanation]
        panel = source_panel([*self._sources.values(), *self._known.values()], summary.language)
        return (
            f'<div class="view" data-status="{summary.status}"><div class="brief">{"".join(parts)}</div>{panel}</div>'
        )

    def _source(self, name: str) -> Source:
        if name not in self._sources:
            self._sources[name] = Source(
                self._documents.get(name) or Document(name, ""), f"source{len(self._sources) + 1}"
            )
        return self._sources[name]

    def _header(self) -> str:
        summary = self._summary
        heading, notice = wording.heading(summary), wording.notice(summary)
        query = summary.query if summary.title else ""
        size = f"{wording.counted(summary.words, 'word')} from {wording.counted(len(summary.documents), 'document')}"
        opening = "".join(f"{plain_line(line)}\n\n" for line in (heading, query, notice) if line)
        copy = html.escape(opening + render_text(replace(summary, explanation=None)))
        button = f'<button type="button" data-copy="{copy}" aria-live="polite">Copy</button>' * bool(summary.sentences)
        return (
            f'<header><div class="kicker"><p>{"Update" if summary.is_update else "Summary"} · {size}</p>{button}</div>'
            f'<h1 dir="{direction("", heading)}">{escaped(heading)}</h1>'
            + f'<p dir="{direction("", query)}">{escaped(query)}</p>' * bool(query)
            + f'<p class="notice">{escaped(notice)}</p>' * bool(notice)
            + "</header>"
        )

    def _story(self, heading: str, sentences: list[SummarySentence]) -> str:
        title = f'<h2 class="story" {written_in(self._summary.language, heading)}>{escaped(heading)}</h2>'
        items = "\n".join(map(self._sentence, sentences))
        return f'{title * bool(heading)}<ul class="sentences">{items}</ul>'

    def _sentence(self, sentence: SummarySentence) -> str:
        kind = (
            "known" if not sentence.is_new else "correction" if sentence.replaces else "new" * self._summary.is_update
        )
        badge = f'<span class="badge" lang="en">{wording.KNOWN_MARK if kind == "known" else kind}</span> ' * bool(kind)
        date = f'<span class="date" dir="ltr">{escaped(sentence.date)}</span> ' * bool(self._dated and sentence.date)
        cuts = trims_of(sentence)
        self._source(sentence.document).trimmed += [(sentence.start + a, sentence.start + b) for a, b in cuts]
        links = [self._citation(citation) for citation in self._citations.of(sentence)]
        marks = ", ".join(links[:MOST_CITED])
        if more := links[MOST_CITED:]:
            marks += (
                f', <button type="button" class="more" title="Show the other sources">+{len(more)}</button>'
                f"<span hidden>{', '.join(more)}</span>"
            )
        return (
            f'<li class="{kind}" {written_in(self._summary.language, sentence.text)}>'
            f'<p>{badge}{date}<span class="words">{escaped(sentence.line)}</span> '
            f'<span class="cites" dir="ltr" lang="en">[{marks}]</span></p>'
            f"{self._replaced(sentence.replaces) if sentence.replaces else ''}</li>"
        )

    def _citation(self, citation: Citation) -> str:
        source, span = self._source(citation.document.id), (citation.start, citation.end)
        source.cited.add(span)
        return f'<a {source.link(span)} title="{escaped(citation.document.id)}">{escaped(str(citation))}</a>'

    def _replaced(self, replaced: Replaced) -> str:
        name = f"<bdi>{escaped(replaced.document)}</bdi>"
        document = next((each for each in self._summary.known if each.id == replaced.document), None)
        # A statement is printed on one line, and with plain quotation marks.
        wording_there = r"\W+".join(re.findall(r"\w+", replaced.text)) + r"[^\w\s]*"
        if document and (found := re.search(wording_there, document.text)) and found[0]:
            source = self._known.setdefault(
                document.id, Source(document, f"known{len(self._known) + 1}", "Already read:")
            )
            source.cited.add(found.span())
            name = f"<a {source.link(found.span())}>{name}</a>"
        return (
            f'<p class="replaces"><span lang="en" dir="ltr">Replaces:</span> <s>{escaped(replaced.text)}</s>'
            f"{f' (earlier: {name})' * bool(replaced.document)}</p>"
        )

    def _lists(self) -> str:
        def name(document: Document) -> str:
            return f"<bdi>{escaped(wording.source_label(document))}</bdi>"

        cited: list[str] = []
        uncited: list[str] = []
        for source in self._sources.values():
            opening = source.link(min(source.cited, default=(0, 0)))
            item = (
                f'<span class="number">{source.mark}</span> ' * bool(source.mark)
                + f"<a {opening}>{name(source.document)}</a>"
            )
            (cited if source.mark else uncited).append(item)
        known = [name(document) for document in self._summary.known[:_MOST_KNOWN]]
        if len(known) < len(self._summary.known):
            known.append(f"and {len(self._summary.known) - len(known):,} others")
        return (
            _listed("Sources", cited, len(self._citations.sources))
            + _listed("Not cited", uncited, _FIRST_LISTED)
            + _listed("Already read", known, _FIRST_LISTED)
        )


def _listed(heading: str, items: Sequence[str], first: int) -> str:
    def listing(part: Sequence[str]) -> str:
        return f'<ul class="sources">{"".join(f"<li>{item}</li>" for item in part)}</ul>'

    rest = items[first:]
    more = f"<details><summary>{len(rest):,} more</summary>{listing(rest)}</details>" if rest else ""
    return f"<h2>{heading}</h2>{listing(items[:first])}{more}" if items else ""
