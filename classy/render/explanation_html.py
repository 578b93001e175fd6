"""The page's explanation: what a score means, the sentences that nearly made it, and each one's fate in its source."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from classy.model import Explanation, Summary, Verdict
from classy.render import wording
from classy.render.excerpts import Span
from classy.render.markup import escaped, written_in
from classy.render.source_panel import Source

_MOST_VERDICTS = 2000
_RUNNERS_UP = 5
_FIRST_TERMS = 12


def explained(summary: Summary, explanation: Explanation, source_of: Callable[[str], Source]) -> str:
    """The section. It also gives the sources their sentences' fates."""
    # A title that is no part of the text has no place there.
    ranked = sorted((each for each in explanation.sentences if each.start < each.end), key=lambda each: -each.score)
    shown = sorted(ranked, key=lambda each: not each.kept)[:_MOST_VERDICTS]
    fates: dict[str, dict[Span, str]] = defaultdict(dict)
    for verdict in shown:
        source = source_of(verdict.document)
        source.explained.append((verdict.start, verdict.end))
        source.fates = fates[verdict.document]
    places: dict[float, int] = {}
    for place, verdict in enumerate(ranked, 1):
        place = places.setdefault(verdict.score, place)
        if verdict.document in fates:
            fates[verdict.document][verdict.start, verdict.end] = f"{_fate(verdict)} Rank {place:,} of {len(ranked):,}."
    runners_up = "".join(
        f"<li><a {source_of(each.document).link((each.start, each.end))} {written_in(summary.language, each.text)}>"
        f'{escaped(each.text)}</a><p class="faint">{escaped(_fate(each))}</p></li>'
        for each in [each for each in shown if not each.kept][:_RUNNERS_UP]
    )
    limit = f" This page holds the best {len(shown):,} of {len(ranked):,} sentences; JSON output has them all."
    return (
        '<section class="explanation"><h2>Why these sentences</h2>'
        f"<p>A score is what the {escaped(summary.method)} method thinks a sentence is worth to this summary, taken "
        "alone. Higher is better, and scores compare only within one summary. A high score is not enough: a sentence "
        "must also fit, and add to those chosen.</p>"
        '<p class="on-screen">Open a source and choose any sentence in it to see its score, and why it was kept or '
        f"dropped.{limit * (len(shown) < len(ranked))}</p>"
        + f'<h3>The best that were dropped</h3><ul class="runners-up">{runners_up}</ul>' * bool(runners_up)
        + _terms("Query terms", "the words that were looked for", explanation.query_terms)
        + _terms("Signature terms", "words far commoner here than in other text", explanation.signature_terms)
        + "</section>"
    )


def _fate(verdict: Verdict) -> str:
    outcome = wording.outcome(verdict)
    return f"{outcome[0].upper()}{outcome[1:]}{'.' * (outcome[-1] not in '.?!')} Score {verdict.score:.4f}."


def _terms(name: str, meaning: str, terms: Sequence[str]) -> str:
    first, rest = (escaped(", ".join(part)) for part in (terms[:_FIRST_TERMS], terms[_FIRST_TERMS:]))
    more = f"<details><summary>{len(terms) - _FIRST_TERMS:,} more</summary><p><bdi>{rest}</bdi></p></details>"
    section = f'<h3>{name} <span class="faint">{meaning}</span></h3><p><bdi>{first}</bdi></p>{more * bool(rest)}'
    return section if terms else ""
