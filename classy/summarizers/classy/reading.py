"""How well each candidate reads away from its source, and how well it would open a summary."""

from collections import Counter
from functools import cached_property

import numpy as np

from classy.language.tokens import words_of, written_words
from classy.numeric.arrays import Bools, Floats, of_best
from classy.scoring.content import Content
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features
from classy.scoring.news import document_ages
from classy.summarizers.classy.forms import lean_chance
from classy.summarizers.classy.pool import Pool
from classy.summarizers.classy.tolls import Tolls
from classy.summarizers.classy.words import ReadingWords
from classy.text.segment.classify import is_entry

# What makes a sentence worth a reader's while, on a scale from 0 for an idle one to 3 for a central one. Fitted to
# model-labelled sentences: see benchmarks/README.md.
_STANDING = {
    "lead_likeness": 0.21,
    "shared_words": 0.44,
    "length": 0.85,
    "names": -1.2,
    "density": 0.43,
    "support": 0.8,
    "subject": 0.5,
    "strangers": -0.16,
    "lead": 0.2,
    "toll": 0.3,
}
# Shares of a sentence's worth. It loses them for each point that it stands below a good one, for quoted speech, for
# each sentence of context that it needs, for being an entry of a list or timeline, and for only giving notice of a
# meeting or addressing the reader.
_IDLE = 0.28
_QUOTED = 0.35
_CONTEXT = 0.08
_ENTRY = 0.7
_NOTICE = 0.3
# For announcing what a later report will have told.
_OVERTAKEN = 0.5
# For standing unchanged in nearly every dated document, or behind a scrap of a sentence.
_ROUTINE = 0.6
# Away from its lead, a sentence loses these: by its chance of leaning, for coming from inside a report, and for each
# "the plan" in it. Its own lead, if that is chosen too, gives most of that back.
_LEANING = 0.8
_INSIDE = 0.02
_DEFINITE = 0.1
_ANCHORED = 0.7
_LOCAL = 0.25
# How much more an opening gains from support, from naming the subject, and from being a lead.
_MAIN = 0.5
_LEAD_OPENS = 1.15
_GOOD = 80  # percentile
_SUBJECT_WORDS = 12
# Longer texts, such as tales and papers, do not put their news first.
_LONGEST_REPORT = 150  # sentences


class Reading:
    def __init__(self, evidence: Evidence, pool: Pool, content: Content, density: Floats, news: Floats) -> None:
        """`density` and `news` are per group. The last is what is left of its worth in an update."""
        self._news = news[pool.group_of]
        self._evidence, self._pool, self.content, self.density = evidence, pool, content, density
        analysis, rows = evidence.analysis, pool.rows
        is_report = np.diff(analysis.document_starts)[analysis.document_of[rows]] <= _LONGEST_REPORT
        self.is_report = (is_report & (not analysis.is_transcript))[pool.group_of]
        self._words = ReadingWords.of(analysis.language.code)
        self._is_lead = self.is_report & (analysis.position[[each.picks[0].row for each in pool.candidates]] == 0)
        self._quoted = np.array([_quoted_share(each.text) for each in pool.candidates]) * self.is_report
        self._is_entry = np.array([is_entry(analysis.sentences[row].text) for row in rows.tolist()])[pool.group_of]

    @cached_property
    def _traits(self) -> Features:
        """Per group."""
        evidence, analysis, content = self._evidence, self._evidence.analysis, self.content
        subject = evidence.signature * (1 + 2 * evidence.in_title + evidence.in_question)
        subject = np.sqrt(subject * (subject >= np.sort(subject)[-_SUBJECT_WORDS:][0]))
        is_stranger = analysis.is_name & (analysis.document_counts[: len(subject)] == 1) & ~evidence.in_query
        return content.features | {
            "density": np.log(self.density),
            "support": of_best(content.support),
            "subject": of_best(analysis.content[content.rows] @ subject),
            "strangers": content.count(is_stranger).clip(max=4) * (len(analysis.documents) > 3),
            "toll": analysis.derived(Tolls).may_count[content.rows],
            "lead": (analysis.position[content.rows] == 0) & self.is_report[self._pool.longest],
        }

    @cached_property
    def _standing(self) -> Floats:
        """Per group: 0 for a good sentence."""
        standing = np.sum([weight * self._traits[name] for name, weight in _STANDING.items()], 0)
        return standing - np.sort(standing)[len(standing) * _GOOD // 100]

    @cached_property
    def idleness(self) -> Floats:
        """Per candidate: the points that it stands below a good sentence. Only reports are judged so.

        What many documents tell is often background, so in an update it counts for half.
        """

        weight = 0.5 if self._evidence.analysis.known else 1
        return (-self._standing).clip(0, 2.5)[self._pool.group_of] * self.is_report * weight

    @cached_property
    def _adrift(self) -> Floats:
        """Per candidate: the share of its worth that it loses for being read without the start of its document."""
        analysis, candidates = self._evidence.analysis, self._pool.candidates
        leaning = np.array([lean_chance(analysis, *each.picks[0]) for each in candidates])
        is_inside = self.is_report & ~self._is_lead & (len(analysis.documents) > 1)
        definites = np.array(
            [
                self._definites(each.picks[0].text) if inside else 0
                for each, inside in zip(candidates, is_inside, strict=True)
            ]
        )
        # Even a lead says "the city" where its dateline, which is not printed, told which.
        is_local = self._holds(self._words.local) & self._is_lead & (len(analysis.documents) > 3)
        return 1 - (1 - _LEANING * leaning) * (1 - _LOCAL * is_local) * (
            1 - is_inside * (_INSIDE + _DEFINITE * definites.clip(max=3))
        )

    def _definites(self, text: str) -> int:
        """How many things it calls "the ..." without naming them or saying which. Its subject counts twice."""
        words, written = self._words, written_words(text)
        count = 0
        for at, word in enumerate(written):
            if word.lower() in words.definite and (phrase := written[at + 1 : at + 4]) and phrase[0].islower():
                is_settled = phrase[0] in words.unique or any(
                    not each.islower() or each in words.defining for each in phrase[1:]
                )
                count += (not is_settled) * (2 if at < 2 else 1)
        return count

    @cached_property
    def _spaced(self) -> list[str]:
        return [f" {' '.join(words_of(each.text))} " for each in self._pool.candidates]

    def _holds(self, phrases: frozenset[str]) -> Bools:
        spaced = [f" {phrase} " for phrase in phrases]
        return np.array([any(map(text.__contains__, spaced)) for text in self._spaced])

    @cached_property
    def _timeliness(self) -> Floats:
        """Per candidate: what is left of its worth now that later reports are in."""
        analysis, pool = self._evidence.analysis, self._pool
        is_overtaken = (document_ages(analysis)[analysis.document_of[pool.rows]] > 0)[pool.group_of] & self.is_report
        if is_overtaken.any():
            is_overtaken &= self._holds(self._words.about_to) & self._holds(self._words.near_day)
        return (1 - _OVERTAKEN * is_overtaken) * self._news

    @cached_property
    def _plainness(self) -> Floats:
        """Per candidate: what is left of its worth after the faults of its wording."""
        is_notice = self._holds(self._words.notice) & self.is_report
        analysis, pool = self._evidence.analysis, self._pool
        is_series = len({document.date for document in analysis.documents}) > 2
        copies = Counter(sentence.text for sentence in analysis.sentences if is_series)
        counts = np.array([copies[analysis.sentences[each.row].text] for each in pool.candidates])
        is_routine = counts >= max(0.75 * len(analysis.documents), 3)
        # "It seems so" may be what the next sentence leans on, but is no way to begin.
        firsts = np.array([each.picks[0].row for each in pool.candidates])
        is_scrap = (
            (firsts != pool.rows[pool.group_of])
            & analysis.selectable[firsts]
            & (np.diff(analysis.content.indptr)[firsts] < 3)
        )
        return (
            (1 - _ROUTINE * (is_routine | is_scrap))
            * (1 - _QUOTED * np.sqrt(self._quoted))
            * (1 - _ENTRY * self._is_entry)
            * (1 - _NOTICE * is_notice)
        )

    @cached_property
    def ease(self) -> tuple[Floats, Floats]:
        """Per candidate: a factor for its worth, 1 for the best; and what that gains if its lead is printed too.

        A summary that must fill its budget is after content, so only being out of date counts there.
        """
        if self._evidence.request.fill:
            return of_best(self._timeliness), np.zeros(len(self._pool.candidates))
        context = np.array([len(each.picks) - 1 for each in self._pool.candidates])
        ease = self._plainness * self._timeliness * (1 - _IDLE * self.idleness) * (1 - _CONTEXT * context).clip(0.1)
        ease /= (ease * (1 - self._adrift)).max()
        return ease * (1 - self._adrift), ease * self._adrift * _ANCHORED * ~self._is_lead

    @cached_property
    def opening(self) -> Floats:
        """Per candidate, up to 1: it stands alone, names the subject, and tells what many documents tell."""
        pool, traits = self._pool, self._traits
        is_main = np.exp(self._standing + _MAIN * (traits["support"] + traits["subject"]))
        merits = dict(zip(pool.rows.tolist(), is_main, strict=True))
        # A passage opens as well as its first sentence does.
        merit = np.array([merits.get(each.picks[0].row, merits[each.row] / 2) for each in pool.candidates])
        merit *= [not each.needs for each in pool.candidates]
        return of_best(
            merit
            * (1 - self._adrift) ** 3
            * self._plainness
            * self._timeliness
            * np.where(self._is_lead, _LEAD_OPENS, 1)
        )


def _quoted_share(text: str) -> float:
    """Of its characters. A title or a single term in quotation marks is no speech."""
    quoted = text.replace("“", '"').replace("”", '"').split('"')[1::2]
    return sum(len(part) for part in quoted if part.count(" ") > 2 and not part.istitle()) / len(text)
