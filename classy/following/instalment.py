"""One call's share of the waiting news: what a summarizer is offered, and what its summary settles."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from classy.following.history import NEWS, UNREAD, History, Statement
from classy.following.schema import Status
from classy.language.background import Background
from classy.model import Document, Sentence, Summary, SummarySentence, Use
from classy.scoring.comparison import Comparison
from classy.scoring.novelty import Novelty
from classy.summarizers.news import keeps_the_news
from classy.text.analysis import Analysis, analysis_of

# What is not found to be superseded now is looked at again before it is served.
_MOST_PAIRS = 200
_NOT_OFFERED = "an earlier call has dealt with it"
_SUPERSEDED = "a later sentence corrects it"


class Instalment:
    """`analysis` holds the whole documents of the `offered` statements, and counts their other sentences as old."""

    def __init__(
        self, history: History, offered: Sequence[Statement], background: Background | None, more: bool
    ) -> None:
        self._history = history
        self._offered = _anchored(history, offered)
        recalled = history.recall(self._offered) if offered else []
        self._read = [each for each in recalled if each.status == Status.READ]
        self._others = [each for each in recalled if each.status in UNREAD]
        self.superseded: set[Statement] = set()
        self._supersede([*self._offered, *self._others], recalled, None if more else _MOST_PAIRS)
        self._numbers = list(dict.fromkeys(each.document for each in self._offered))
        self.analysis = self._analysis(background)
        self._rows = self._rows_of(history.in_documents(self._numbers))
        self._novelty = self.analysis.derived(Novelty)
        live = set(self._offered) - self.superseded
        withheld = dict.fromkeys(np.flatnonzero(self.analysis.selectable).tolist(), _NOT_OFFERED)
        withheld |= {row: _SUPERSEDED for row, each in self._rows.items() if each in self.superseded}
        self._live = {row: each for row, each in self._rows.items() if each in live}
        self._novelty.preset(
            withheld={row: reason for row, reason in withheld.items() if row not in self._live},
            news=[row for row, each in self._live.items() if each.status == Status.RETURNED],
            known_settings=lambda row: history.setting(self._read[row]),
        )

    def _supersede(self, unread: list[Statement], recalled: list[Statement], most: int | None) -> None:
        history = self._history
        every = sorted({*self._offered, *recalled}, key=lambda each: (each.call, each.document, each.start))
        if len({each.document for each in every}) < 2:
            return
        analysis, is_unread = history.analysis(every), set(unread)
        among = np.array([each in is_unread for each in every], bool)
        comparison = Comparison(analysis, analysis, among, lambda row: history.setting(every[row]))
        pairs = [pair for pair in comparison.alike if history.is_later(every[pair[1]], every[pair[0]])]
        for earlier, later in pairs[:most]:
            if every[earlier] not in self.superseded and comparison.corrects(later, earlier):
                self.superseded.add(every[earlier])
        history.mark(self.superseded, Status.SUPERSEDED)

    def _analysis(self, background: Background | None) -> Analysis:
        history, spans = self._history, {(each.document, each.start, each.end) for each in self._offered}

        def offered(document: int, sentence: Sentence) -> Sentence:
            """A changed title is offered as a sentence."""
            is_title = sentence.use != Use.SELECT and (document, sentence.start, sentence.end) in spans
            return sentence._replace(use=Use.SELECT, heading=False) if is_title else sentence

        split = [[offered(number, each) for each in history.sentences(number)] for number in self._numbers]
        documents = _named_apart([history.document(number) for number in self._numbers])
        return analysis_of(
            documents, split, history.language, background, history.analysis(self._read) if self._read else None
        )

    def _rows_of(self, statements: Sequence[Statement]) -> dict[int, Statement]:
        placed = {(each.document, each.start, each.end): each for each in (*statements, *self._offered)}
        documents = np.array(self._numbers, int)[self.analysis.document_of].tolist()
        spans = (
            (number, each.start, each.end) for number, each in zip(documents, self.analysis.sentences, strict=True)
        )
        return {row: placed[span] for row, span in enumerate(spans) if span in placed}

    def settle(self, summary: Summary) -> Summary:
        """Record what `summary` shows, and what only repeats or retells that. Returns it with its counts."""
        history, novelty, analysis = self._history, self._novelty, self.analysis
        ids = [analysis.documents[index].id for index in analysis.document_of.tolist()]
        rows = {
            (name, each.start, each.end): row
            for row, (name, each) in enumerate(zip(ids, analysis.sentences, strict=True))
        }
        printed = {rows[each.document, each.start, each.end]: each for each in summary.sentences}
        shown = [self._show(row, each) for row, each in printed.items() if row in self._rows]
        left = {row: each for row, each in self._live.items() if row not in printed and analysis.selectable[row]}
        history.forget(each for row, each in self._live.items() if not analysis.selectable[row])
        history.forget(each for row, each in left.items() if novelty.repeated[row])
        retold = [each for row, each in left.items() if novelty.retold[row]]
        waiting = [each for row, each in left.items() if not novelty.old[row]]
        history.mark([each for each in waiting if each.status == Status.RETOLD], Status.WAITING)
        waiting += [
            each for each in self._others if each not in self.superseded and each.id not in {s.id for s in shown}
        ]
        retold += self._overtaken(waiting, shown)
        history.mark(retold, Status.RETOLD)
        sentences = tuple(self._in_time(row, each) for row, each in printed.items())
        counts = {"waiting": history.count(NEWS), "retold": len({each.text for each in retold if each.status in NEWS})}
        if not sentences and novelty.old[analysis.selectable].all():
            summary = replace(summary, status="nothing-new", note=None)
        return replace(summary, sentences=sentences, known=(), is_update=bool(self._read), **counts)

    def _show(self, row: int, sentence: SummarySentence) -> Statement:
        """If a trim has cut news out, only what is left has been read, and the sentence goes on waiting."""
        history, statement = self._history, self._rows[row]
        if keeps_the_news(self.analysis, row, sentence.text):
            history.mark([statement], Status.READ)
            return statement
        history.add(
            statement.document,
            statement.call,
            [(self.analysis.sentences[row]._replace(text=sentence.text), Status.READ)],
        )
        return statement._replace(text=sentence.text)

    def _overtaken(self, waiting: list[Statement], shown: list[Statement]) -> list[Statement]:
        """Forgets those of `waiting` that only repeat what is shown now, and returns those that retell it."""
        history = self._history
        if not waiting or not shown:
            return []
        novelty = Novelty(replace(history.analysis(waiting), known=history.analysis(shown)))
        novelty.preset(
            settings=lambda row: history.setting(waiting[row]), known_settings=lambda row: history.setting(shown[row])
        )
        history.forget(waiting[row] for row in np.flatnonzero(novelty.repeated))
        return [waiting[row] for row in np.flatnonzero(novelty.retold)]

    def _in_time(self, row: int, sentence: SummarySentence) -> SummarySentence:
        """A sentence that had to wait replaces nothing that came with it or after it."""
        earlier = self._novelty.replaced(row) if sentence.replaces else None
        if earlier is None or self._history.is_later(self._rows[row], self._read[earlier]):
            return sentence
        return replace(sentence, replaces=None)


def _anchored(history: History, offered: Sequence[Statement]) -> list[Statement]:
    """Where another release or language splits a document differently, today's sentences take the old ones' place."""
    adrift = [each for each in offered if history.place_of(each) is None]
    if not adrift:
        return list(offered)
    history.forget(adrift)
    for old in adrift:
        taken = {(each.start, each.end) for each in history.in_documents([old.document])}
        heirs = (each for each in history.sentences(old.document) if each.start < old.end and old.start < each.end)
        history.add(
            old.document,
            old.call,
            [(each, Status(old.status)) for each in heirs if (each.start, each.end) not in taken],
        )
    statuses = {each.status for each in offered}
    return [each for each in history.in_documents({each.document for each in offered}) if each.status in statuses]


def _named_apart(documents: list[Document]) -> list[Document]:
    """Versions of one file wait under one name. The latest keeps it."""
    named: dict[str, Document] = {}
    for document in reversed(documents):
        name, number = document.id, 1
        while name in named:
            number += 1
            name = f"{document.id}#{number}"
        named[name] = document if number == 1 else replace(document, id=name)
    return list(named.values())[::-1]
