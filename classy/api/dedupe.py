"""Documents less their repeated sentences."""

from collections.abc import Mapping

from classy.language import hint_language, load_language
from classy.readers import Sources, load_documents
from classy.redundancy.dedupe import deduplicate
from classy.redundancy.ranks import Ranks
from classy.redundancy.results import Deduplication


def dedupe(
    documents: Sources,
    *,
    alignment: str = "words",
    weight: str = "length",
    ranks: Ranks | None = None,
    exact: bool = False,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    progress: bool = False,
) -> Deduplication:
    """Remove each sentence whose facts the kept ones state.

    `alignment` is "words" or "trees". Among covers, `weight` prefers the fewest words ("length"), the earliest
    sentences ("rank") or the most central ("centrality"). `ranks` replaces it with your own preference: sentences or
    ids of documents, best first, or each with a number, the lowest best. `exact` finds the best cover rather than a
    greedy one.
    """
    served = load_language(language)
    loaded = load_documents(documents, columns, encoding=encoding)
    hint_language(loaded, language)
    return deduplicate(loaded, served, alignment=alignment, weight=weight, ranks=ranks, exact=exact, progress=progress)
