"""`follow`: only what is new since the last call."""

import os
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from classy.api.summarize import Collection, Options
from classy.following.history import NEWS, UNREAD, History
from classy.following.inputs import arrivals
from classy.following.instalment import Instalment
from classy.following.notes import with_note
from classy.following.schema import Status
from classy.following.state import State
from classy.following.versions import Intake
from classy.language import hint_language, load_language
from classy.language.background import Background
from classy.language.tokens import content_stems
from classy.model import Summary
from classy.readers import Sources
from classy.summarizers.registry import Method

# An instalment is chosen from about this many waiting sentences, however many there are.
_BACKLOG = 1000


def follow(
    documents: Sources,
    state: str | os.PathLike[str],
    query: str | None = None,
    known: Sources = (),
    words: int | None = None,
    method: str | Method | None = None,
    *,
    more: bool = False,
    deliver: Callable[[Summary], object] | None = None,
    dry_run: bool = False,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    background: Sources | Background | None = None,
    **options: Unpack[Options],
) -> Summary:
    """Summarize what is new in `documents` to the reader whose history is in the file `state`.

    What the summary shows counts as read. The other news waits, and `more` gives its next instalment. `deliver` gets
    the summary before the state changes: if it raises, or the process dies, the next call brings the same news.
    `known` documents join the history unreported. The other options are those of `summarize`.
    """
    collection = Collection([], (), language, encoding=encoding, background=background)
    corpus = collection.analysis.corpus
    with closing(State(Path(state), dry_run)) as store:
        with store.explained():
            history = History(store.db, load_language(language))
            if read := arrivals(() if known is None else known, columns, encoding, store):
                Intake(history, history.begin_call()).as_read(read)
            successors = {}
            if new := arrivals(documents, columns, encoding, store):
                hint_language([each.document for each in new], language)
                successors = Intake(history, history.begin_call()).as_news(new)
            statuses = UNREAD if options.get("fill") else NEWS
            asked = content_stems(f"{options.get('title') or ''} {query or ''}", history.language)
            retold = 0
            while True:
                before = history.count(statuses) if more else 0
                backlog = history.backlog(statuses, asked, _BACKLOG) if more else []
                instalment = Instalment(history, [*history.due(), *backlog], corpus, more, successors)
                collection.analysis = instalment.analysis
                summary = instalment.settle(collection.summarize(query, words, method, **options))
                retold += summary.retold
                # All that was offered may turn out to be old, while more is waiting.
                if summary.status != "nothing-new" or not (more and 0 < history.count(statuses) < before):
                    break
            if summary.status != "no-room":
                history.clear_due()
            summary = with_note(
                replace(summary, retold=retold), bool(new), more, history.superseded, history.count([Status.RETOLD])
            )
        if deliver:
            deliver(summary)
        store.commit()
    return summary
