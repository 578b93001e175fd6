"""The page's panel of sources: the text around each passage that the page links to."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from classy.model import Document
from classy.render.excerpts import Span, around, blocks, merged
from classy.render.markup import escaped, struck_through, written_in

# The page holds only the text around its passages, so that a large input does not make it large. In characters.
_ALL_CONTEXT = 400_000
_MOST_CONTEXT = 8000
_GAP = '<p class="gap">…</p>'


@dataclass
class Source:
    """A document in the panel. `anchor` is its element's id, and `mark` stands before its name."""

    document: Document
    anchor: str
    mark: str = ""
    cited: set[Span] = field(default_factory=set)
    trimmed: list[Span] = field(default_factory=list)
    # The sentences that an explanation must show, and the fate of every sentence, as text.
    explained: list[Span] = field(default_factory=list)
    fates: Mapping[Span, str] = field(default_factory=dict)

    def link(self, span: Span = (0, 0)) -> str:
        """The attributes of a link that opens this source, at `span` unless that is empty."""
        start, end = span
        if not start < end <= len(self.document.text):
            return f'href="#{self.anchor}" data-opens'
        return f'href="#{self.anchor}-{start}" data-opens data-end="{end}"'


def source_panel(sources: Sequence[Source], language: str) -> str:
    if not sources:
        return ""
    cited = _reach(sum(len(source.cited) for source in sources))
    explained = _reach(sum(len(source.explained) for source in sources))
    articles = "\n".join(_article(source, cited, explained, language) for source in sources)
    fate = (
        '<footer class="fate"><p role="status"></p>'
        '<button type="button" data-step="-1" aria-label="Previous sentence">↑</button>'
        '<button type="button" data-step="1" aria-label="Next sentence">↓</button></footer>'
    )
    return (
        '<section class="panel" aria-label="Source">'
        '<a class="close" href="#" role="button" aria-label="Close the source">×</a>'
        f"{articles}{fate * any(source.fates for source in sources)}</section>"
    )


def _reach(passages: int) -> int:
    return min(_MOST_CONTEXT, _ALL_CONTEXT // (2 * passages or 1))


def _article(source: Source, cited_reach: int, explained_reach: int, language: str) -> str:
    document, text = source.document, source.document.text
    wanted = [around(text, span, cited_reach) for span in source.cited]
    wanted += [around(text, span, explained_reach) for span in source.explained]
    about = " · ".join(f"<bdi>{escaped(part)}</bdi>" for part in (document.title, document.date) if part)
    return (
        f'<article id="{source.anchor}"><header><h2>{source.mark} <bdi>{escaped(document.id)}</bdi></h2>'
        f'<p class="faint">{about}</p></header>'
        f'<div class="text" role="group" aria-label="Source text" tabindex="0" {written_in(language, text)}>'
        f"{''.join(_paragraphs(source, merged(text, wanted), language))}</div></article>"
    )


def _paragraphs(source: Source, excerpts: list[Span], language: str) -> Iterator[str]:
    text, judged, cited = source.document.text, sorted(source.fates), merged(source.document.text, source.cited)
    edges = sorted({edge for span in (*source.cited, *judged) for edge in span})

    def piece(start: int, end: int) -> str:
        verdict, fate = _holding(judged, start), ""
        if verdict:
            fate = f' data-sentence="{verdict[0]}" data-fate="{escaped(source.fates[verdict])}"'
        if _holding(cited, start):
            words = struck_through(
                text[start:end], sorted((left - start, right - start) for left, right in source.trimmed)
            )
            return f'<mark id="{source.anchor}-{start}"{fate}>{words}</mark>'
        words = escaped(text[start:end])
        return f'<span id="{source.anchor}-{start}"{fate}>{words}</span>' if fate else words

    done = 0
    for excerpt in excerpts:
        yield _GAP * bool(text[done : excerpt[0]].strip())
        for start, end, heading in blocks(source.document, excerpt, language):
            cuts = [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
            tag = "h3" if heading else "p"
            yield f"<{tag}>{''.join(piece(*span) for span in pairwise(cuts))}</{tag}>"
        done = excerpt[1]
    yield _GAP * bool(text[done:].strip())


def _holding(spans: list[Span], offset: int) -> Span | None:
    """Of ordered spans that do not overlap, the one in which `offset` lies."""
    after = bisect_right(spans, offset, key=lambda span: span[0])
    return spans[after - 1] if after and offset < spans[after - 1][1] else None
