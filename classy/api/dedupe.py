"""Documents less their repeated sentences."""

from collections.abc import Mapping

from classy.language import hint_language, load_language
from classy.readers import Sources, load_documents
from classy.redundancy.dedupe import deduplicate
from classy.redundancy.results import Deduplication


def dedupe(
    documents: Sources,
    *,
    alignment: str = "words",
    weight: str = "length",
    exact: bool = False,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    progress: bool = False,
) -> Deduplication:
    """Remove each sentence whose facts the kept ones state.

    `alignment` is "words" or "trees". Among covers, `weight` prefers the fewest words ("length"), the earliest
    sentences ("rank") or the most central ("centrality"). `exact` finds the best cover rather than a greedy one.
    """
    served = load_language(language)
    loaded = load_documents(documents, columns)
    hint_language(loaded, language)
    return deduplicate(loaded, served, alignment=alignment, weight=weight, exact=exact, progress=progress)
