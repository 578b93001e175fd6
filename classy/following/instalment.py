"""One call's share of the waiting news: what a summarizer is offered, and what its summary settles."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from classy.following.history import NEWS, UNREAD, History, Statement
from classy.following.schema import Status
from classy.following.succession import succession
from classy.language.background import Background
from classy.language.tokens import words_of
from classy.model import Document, Replaced, Sentence, Summary, SummarySentence, Use
from classy.scoring.novelty import Novelty
from classy.text.analysis import Analysis, analysis_of
from classy.text.trim import trimmed_forms

# Figures, and what is decided: "to raise", "to hold".
_VALUES = re.compile(r"\d+|(?:decided|voted|agreed|resolved|chose) to \w+")
_STATE = 8  # words
_NOT_OFFERED = "an earlier call has dealt with it"
_SUPERSEDED = "a later sentence corrects it"


class Instalment:
    """`analysis` holds the whole documents of the `offered` statements, and counts their other sentences as old."""

    def __init__(
        self,
        history: History,
        offered: Sequence[Statement],
        background: Background | None,
        more: bool,
        successors: Mapping[tuple[int, int], Replaced],
    ) -> None:
        self._history, offered = history, _anchored(history, offered)
        recalled = history.recall(offered) if offered else []
        superseded, doubles, revising = succession(history, [*offered, *recalled], is_thorough=more)
        history.supersede(superseded)
        history.forget(doubles)
        gone = superseded | doubles
        self._read = [each for each in recalled if each.status == Status.READ]
        self._others = [each for each in recalled if each.status in UNREAD and each not in gone]
        self._numbers = list(dict.fromkeys(each.document for each in offered))
        self.analysis = self._analysis(offered, background)
        self._rows = self._rows_of(history.in_documents(self._numbers))
        live = {each.id for each in offered if each not in gone}
        self._live = {row: each for row, each in self._rows.items() if each.id in live}
        withheld = dict.fromkeys(np.flatnonzero(self.analysis.selectable).tolist(), _NOT_OFFERED)
        withheld |= {row: _SUPERSEDED for row, each in self._rows.items() if each.status == Status.SUPERSEDED}
        self._successors = {row: successors[each[1:3]] for row, each in self._live.items() if each[1:3] in successors}
        self._novelty = self.analysis.derived(Novelty)
        self._novelty.preset(
            withheld={row: reason for row, reason in withheld.items() if row not in self._live},
            news=[row for row, each in self._live.items() if each.status == Status.RETURNED],
            revising=[row for row, each in self._live.items() if each in revising or self._changes_a_value(row)],
            known_settings=lambda row: history.setting(self._read[row]),
        )

    def _changes_a_value(self, row: int) -> bool:
        """It takes another sentence's place, and is more than reworded routine."""
        if row not in self._successors:
            return False
        ours, theirs = self.analysis.sentences[row].text, self._successors[row].text
        return _VALUES.findall(ours) != _VALUES.findall(theirs) or len(ours.split()) <= _STATE

    def _analysis(self, offered: Sequence[Statement], background: Background | None) -> Analysis:
        history, spans = self._history, {(each.document, each.start, each.end) for each in offered}

        def as_offered(document: int, sentence: Sentence) -> Sentence:
            """A changed title is offered as a sentence."""
            is_title = sentence.use != Use.SELECT and (document, sentence.start, sentence.end) in spans
            return sentence._replace(use=Use.SELECT, heading=False) if is_title else sentence

        split = [[as_offered(number, each) for each in history.sentences(number)] for number in self._numbers]
        documents = _named_apart([history.document(number) for number in self._numbers])
        return analysis_of(
            documents, split, history.language, background, history.analysis(self._read) if self._read else None
        )

    def _rows_of(self, statements: Sequence[Statement]) -> dict[int, Statement]:
        # A trimmed form that was shown has its sentence's place, and comes after it.
        placed = {(each.document, each.start, each.end): each for each in reversed(statements)}
        documents = np.array(self._numbers, int)[self.analysis.document_of].tolist()
        spans = (
            (number, each.start, each.end) for number, each in zip(documents, self.analysis.sentences, strict=True)
        )
        return {row: placed[span] for row, span in enumerate(spans) if span in placed}

    def settle(self, summary: Summary) -> Summary:
        """Record what `summary` shows, and what only repeats or retells that. Returns it with its counts."""
        history, novelty, analysis = self._history, self._novelty, self.analysis
        printed = {self._row_of(each): each for each in summary.sentences}
        shown = [self._show(row, each.text) for row, each in printed.items() if row in self._rows]
        left = {row: each for row, each in self._live.items() if row not in printed}
        history.forget(each for row, each in left.items() if novelty.repeated[row] or not analysis.selectable[row])
        retold = [each for row, each in left.items() if novelty.retold[row]]
        waiting = [each for row, each in left.items() if analysis.selectable[row] and not novelty.old[row]]
        history.mark([each for each in waiting if each.status == Status.RETOLD], Status.WAITING)
        ids = {each.id for each in shown}
        retold += self._overtaken(waiting + [each for each in self._others if each.id not in ids], shown)
        history.mark(retold, Status.RETOLD)
        if not printed and novelty.old[analysis.selectable].all():
            summary = replace(summary, status="nothing-new", note=None)
        return replace(
            summary,
            sentences=tuple(self._in_time(row, each) for row, each in printed.items()),
            known=(),
            is_update=bool(self._read),
            waiting=history.count(NEWS),
            retold=len({each.text for each in retold if each.status in NEWS}),
        )

    def _row_of(self, printed: SummarySentence) -> int:
        analysis = self.analysis
        document = [each.id for each in analysis.documents].index(printed.document)
        rows = range(*analysis.document_starts[document : document + 2].tolist())
        return next(row for row in rows if analysis.sentences[row][1:3] == (printed.start, printed.end))

    def _show(self, row: int, text: str) -> Statement:
        """If a trim has cut news out, only what is left has been read, and the whole sentence goes on waiting."""
        history, statement, sentence = self._history, self._rows[row], self.analysis.sentences[row]
        shortest = [sentence.text, *trimmed_forms(sentence.text, history.language.code)][-1]
        if statement.status == Status.READ or set(words_of(shortest)) <= set(words_of(text)):
            history.mark([statement], Status.READ)
            return statement
        history.mark([statement], Status.RETURNED)
        history.add(statement.document, statement.call, [(sentence._replace(text=text), Status.READ)])
        return statement._replace(text=text)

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
        """A sentence that had to wait is new, and replaces nothing that came with it or after it."""
        if row in self._rows and self._rows[row].status in NEWS and row not in self._live:
            return replace(sentence, is_new=True)
        if row in self._successors:
            return replace(sentence, replaces=self._successors[row])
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
