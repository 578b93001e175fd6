"""`follow`: only what is new since the last call."""

import os
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from classy.api.summarize import Collection
from classy.following.inputs import arrivals
from classy.following.memory import Memory
from classy.following.state import State
from classy.language import load_language
from classy.language.background import Background
from classy.model import Explanation, Summary
from classy.readers import Sources
from classy.scoring.novelty import Known
from classy.text.analysis import Analysis


def follow(
    documents: Sources,
    state: str | os.PathLike[str],
    query: str | None = None,
    known: Sources = (),
    words: int = 100,
    method: str = "classy",
    *,
    deliver: Callable[[Summary], object] | None = None,
    dry_run: bool = False,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    background: Sources | Background | None = None,
    **options: Any,
) -> Summary:
    """Summarize what is new in `documents` to the reader whose history is in the file `state`, and remember it.

    `deliver` gets the summary before the state changes: if it raises, or the process dies, the next call brings
    the same news. `known` documents join the history unreported. The other options are those of `summarize`.
    """
    with closing(State(Path(state), dry_run)) as store:
        with store.explained():
            memory = Memory(store, load_language(language))
            if read := arrivals(known or (), columns, store):
                memory.remember(read, Collection([each.document for each in read], (), language).analysis)
            new = arrivals(documents, columns, store)
            # With no document to summarize, a stand-in still has the options checked.
            collection = Collection([each.document for each in new] or ["."], (), language, background=background)
            if new:
                collection.analysis = replace(collection.analysis, known=memory.recall(new, collection.analysis))
            summary = collection.summarize(query, words, method, **options)
            if not new:
                explanation = summary.explanation and Explanation((), (), ())
                note = "Nothing new: no document has been added or changed."
                summary = replace(summary, sentences=(), note=note, documents=(), explanation=explanation)
            summary = replace(summary, is_update=bool(store.sentence_count) or not new)
            withheld = bool(new) and not summary.sentences and _holds_news(collection.analysis)
            if new and not withheld:
                memory.remember(new, collection.analysis)
        if deliver:
            deliver(summary)
        if not withheld:
            store.commit()
    return summary


def _holds_news(analysis: Analysis) -> bool:
    return not all(map(Known(analysis).repeats, np.flatnonzero(analysis.selectable).tolist()))
