"""A document that arrives, beside its earlier version: what stands, what is new, and what has come back."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache

from classy.facts.claim import Claim
from classy.facts.relations import same_setting
from classy.following.history import NEWS, UNREAD, History, Statement, Stored
from classy.following.inputs import Arrival
from classy.following.schema import DIGITS, Status
from classy.language.tokens import content_stems
from classy.model import Replaced, Sentence, Use
from classy.scoring.novelty import date_order
from classy.scoring.subjects import LABEL_WORDS, takes_the_place_of
from classy.text.segment.layout import is_finished

# A text of no more sentences than this, in a series or given by name, is taken for a bulletin whatever it says.
_SHORT = 5
_SHARED_STEMS = 1 / 3
_LONGEST_LIST = 500  # lines; comparing their order is quadratic

Line = tuple[str, str, str]


class Intake:
    """Turns one call's arrivals into statements."""

    def __init__(self, history: History, call: int) -> None:
        self._history, self._call = history, call
        self._successors: dict[tuple[int, int], Replaced] = {}
        self._lines = cache(lambda document: _lines(history.sentences(document)))
        self._places = cache(lambda document: {line: at for at, line in enumerate(self._lines(document))})

    def as_read(self, arrivals: Sequence[Arrival]) -> None:
        history = self._history
        for arrival in arrivals:
            document = history.add_document(arrival, self._call).id
            used = (each for each in history.sentences(document) if each.use != Use.IGNORE)
            history.add(document, self._call, ((each, Status.READ) for each in used))

    def as_news(self, arrivals: Sequence[Arrival]) -> dict[tuple[int, int], Replaced]:
        """Returns, by document and start, the sentences that take the place of one in the version before."""
        for arrival in arrivals:
            original = self._history.latest("mark = ?", arrival.mark) if arrival.is_copy else []
            if not original or self._history.latest("call > ?", original[0].call):
                self._admit(arrival, self._history.add_document(arrival, self._call), is_alone=len(arrivals) == 1)
        return self._successors

    def _admit(self, arrival: Arrival, new: Stored, is_alone: bool) -> None:
        history = self._history
        edited = self._before("place = ?", new.place) if new.place else None
        previous = edited or (self._before("series = ?", new.series) if new.series else None)
        revived = self._revived(arrival, new, edited, previous, is_alone)
        earlier = previous if revived or edited else self._source_of(arrival, new, previous)
        standing = self._standing(new, earlier) if earlier else {}
        sentences, lines = history.sentences(new.id), self._lines(new.id)
        added = []
        if sentences and sentences[0].heading and self._has_new_title(arrival, new, earlier):
            added.append((sentences[0], Status.RETURNED))
        if earlier:
            revived = (
                revived.difference(self._places(earlier.id)) | self._moved(new, earlier) | self._reordered(new, earlier)
            )
            standing = {at: there for at, there in standing.items() if lines[at] not in revived}
            revived |= self._succeed(new, earlier, standing)
        if added and len(sentences) == 2 and len(sentences[0].text.split()) <= LABEL_WORDS:
            # "Line 2" alone would say nothing.
            standing, revived = {}, set(lines)
        added += [
            (sentence, Status.RETURNED if line in revived else Status.WAITING)
            for at, (sentence, line) in enumerate(zip(sentences, lines, strict=True))
            if sentence.use == Use.SELECT and at not in standing
        ]
        if arrival.is_copy:
            # Its original's news is waiting already.
            unread = {each.text for each in history.worded_as(sentences) if each.status in UNREAD}
            added = [each for each in added if each[0].text not in unread]
        history.add(new.id, self._call, added)
        if earlier and (standing or revived):
            self._hand_over(earlier, new, standing, sum(status == Status.RETURNED for _, status in added))
        if edited:
            history.release(edited.id)

    def _before(self, condition: str, *values: object) -> Stored | None:
        """The last document of an earlier call that meets the condition."""
        return next(iter(self._history.latest(f"{condition} AND call < ?", *values, self._call)), None)

    def _revived(
        self, arrival: Arrival, new: Stored, edited: Stored | None, previous: Stored | None, is_alone: bool
    ) -> set[Line]:
        """The lines that are news again where the version before lacks them, though the reader may have had them."""
        lines = set(self._lines(new.id))
        if arrival.is_restored or (edited and arrival.is_row and len(lines) == 1):
            return lines
        if edited and len(lines & self._places(edited.id).keys()) >= max(2, len(lines) / 2):
            had = self._history.worded_as(self._history.sentences(new.id))
            own = {each.text for each in had if self._history.stored(each.document).place == new.place}
            return {line for line in lines if line[-1] in own}
        last = previous or (self._before("1") if arrival.is_copy and is_alone else None)
        if not last or new.digest == last.digest or date_order(new.date, last.date) < 0:
            return set()
        # The whole text has been here before, but for its number or its date.
        twin = self._before("digest = ?", new.digest)
        if not twin and new.outline != last.outline:
            twin = self._before("series = ? AND outline = ?", new.series, new.outline)
        if twin and twin.call < last.call and (edited or self._are_bulletins(arrival, new, last)):
            return lines.intersection(self._lines(twin.id)).difference(self._lines(last.id))
        return set()

    def _are_bulletins(self, arrival: Arrival, new: Stored, last: Stored) -> bool:
        """They come one at a time, and are short or speak of the same. An article that is sent again is no news."""
        history = self._history
        if any(
            len(history.latest("series = ? AND call = ?", each.series, each.call, count=2)) > 1 for each in (new, last)
        ):
            return False
        is_series = new.series == last.series or not arrival.in_folder
        if is_series and max(len(self._lines(each.id)) for each in (new, last)) <= _SHORT:
            return True
        ours, theirs = (set(content_stems(history.document(each.id).text, history.language)) for each in (new, last))
        return len(ours & theirs) >= _SHARED_STEMS * max(len(ours), len(theirs))

    def _source_of(self, arrival: Arrival, new: Stored, previous: Stored | None) -> Stored | None:
        """The document of which one under a new name is the next issue, or an edited copy."""
        lines = self._places(new.id).keys()
        if previous and not lines.isdisjoint(self._places(previous.id)):
            return previous
        if arrival.is_copy or arrival.is_row:
            return None
        if same_text := self._before("digest = ?", new.digest):
            return same_text if self._history.document(same_text.id).title != arrival.document.title else None
        if previous and len(lines) <= _SHORT:
            return None
        holders = Counter(each.document for each in self._history.worded_as(self._history.sentences(new.id)))
        for holder, count in holders.most_common(1):
            source, last = self._history.stored(holder), self._before("1")
            is_overtaken = last and last != source and not lines.isdisjoint(self._places(last.id))
            if count >= max(2, len(lines) / 2) and source.call < self._call and not is_overtaken:
                return source
        return None

    def _standing(self, new: Stored, earlier: Stored) -> dict[int, int]:
        """The sentences that the earlier version has in the same setting, each with its place there."""
        history, places, found = self._history, self._places(earlier.id), {-1: -1}
        is_edition = len(places.keys() & self._places(new.id).keys()) >= max(_SHORT, len(places) / 2)
        for at, line in enumerate(self._lines(new.id)):
            if (there := places.get(line)) is None:
                continue
            settings = (history.setting_at(*each) for each in ((new.id, at), (earlier.id, there)))
            ours, theirs = (Claim(line[-1], history.language, setting) for setting in settings)
            is_kept = found.get(at - 1) == there - 1 or new.digest == earlier.digest
            if is_kept or (is_edition and not ours.gist.needs_scene) or same_setting(ours, theirs):
                found[at] = there
        del found[-1]
        return found

    def _succeed(self, new: Stored, earlier: Stored, standing: dict[int, int]) -> set[Line]:
        """Supersede what a sentence replaces on the spot. Returns those lines that thereby go back to an old wording.

        "Trains are suspended" corrects "Trains are running" only by standing where that stood, among what is unchanged.
        """
        history, ours, theirs = self._history, self._lines(new.id), self._lines(earlier.id)
        is_older = date_order(new.date, earlier.date) < 0
        if is_older or len(standing) < max(2, len(ours) / 4) or max(len(ours), len(theirs)) > _LONGEST_LIST:
            return set()
        pairs = {
            at: there
            for kind, *ends in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
            if kind == "replace" and ends[1] - ends[0] == ends[3] - ends[2]
            for at, there in zip(range(*ends[:2]), range(*ends[2:]), strict=True)
            if ours[at][:2] == theirs[there][:2]
            and theirs[there] not in self._places(new.id)
            and takes_the_place_of(*(Claim(line[-1], history.language) for line in (ours[at], theirs[there])))
        }
        sentences = history.sentences(new.id)
        for at, there in pairs.items():
            self._successors[new.id, sentences[at].start] = Replaced(theirs[there][-1], earlier.name)
        unread = (each for each in history.in_documents([earlier.id]) if each.status in UNREAD)
        history.supersede([each for each in unread if history.place_of(each) in pairs.values()])
        had = {each.text for each in history.worded_as(sentences[at] for at in pairs)}
        return {ours[at] for at in pairs if ours[at][-1] in had}

    def _moved(self, new: Stored, earlier: Stored) -> set[Line]:
        """The lines that stand under another of the earlier version's headings, or beside their old one."""
        ours, theirs = self._places(new.id), self._places(earlier.id)
        headings = [{line[0] for line in lines} for lines in (ours, theirs)]
        was_under = {line[1:]: line[0] for line in theirs}
        moved = (line for line in ours if line not in theirs and line[1:] in was_under)
        return {
            line for line in moved if line[0] and (line[0] in headings[1] or was_under[line[1:]] in headings[0] - {""})
        }

    def _reordered(self, new: Stored, earlier: Stored) -> set[Line]:
        """In a page of bare lines nothing tells headings from items, so an item that changes its place is news."""
        ours, theirs = self._lines(new.id), self._lines(earlier.id)
        if max(len(ours), len(theirs)) > _LONGEST_LIST or any(is_finished(line[-1]) for line in ours):
            return set()
        blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
        return set(theirs).intersection(ours).difference(*(ours[at : at + size] for at, _, size in blocks))

    def _has_new_title(self, arrival: Arrival, new: Stored, earlier: Stored | None) -> bool:
        """The next issue's number or date is no change of title; in an edit, any figure is."""
        if not earlier:
            twins = (
                self._history.latest("digest = ? AND call < ?", new.digest, self._call, count=_SHORT)
                if arrival.is_row
                else []
            )
            return bool(twins) and all(
                self._history.document(each.id).title != arrival.document.title for each in twins
            )
        ours, theirs = (self._lines(each.id)[:1] for each in (new, earlier))
        if ours == theirs or not theirs or not self._history.sentences(earlier.id)[0].heading:
            return ours != theirs and new.digest == earlier.digest
        if new.place and new.place == earlier.place:
            return True
        body = self._lines(new.id)[1:]
        is_same_text = 2 * sum(line in self._places(earlier.id) for line in body) >= len(body)
        is_reworded = DIGITS.sub("", ours[0][-1]) != DIGITS.sub("", theirs[0][-1])
        return body == self._lines(earlier.id)[1:] or (is_same_text and is_reworded)

    def _hand_over(self, earlier: Stored, new: Stored, standing: dict[int, int], returned: int) -> None:
        """What stands keeps its status. A new issue that repeats waiting news offers it again; mere growth does not."""
        history, sentences = self._history, self._history.sentences(new.id)
        is_edit = bool(new.place) and new.place == earlier.place
        has_grown = is_edit and self._places(earlier.id).keys() <= self._places(new.id).keys()
        heirs = {there: sentences[at] for at, there in standing.items()}
        dropped: list[Statement] = []
        for statement in history.in_documents([earlier.id]):
            there = history.place_of(statement)
            if there is None or there not in heirs:
                dropped += [statement] * (statement.status in NEWS)
            elif is_edit or statement.status in UNREAD:
                history.move(statement, new.id, heirs[there], statement.status in NEWS and not has_grown)
        # What took a line's place for a while is over when that line is back.
        if is_edit and len(self._lines(earlier.id)) - len(standing) == returned:
            history.supersede(dropped)


def _lines(sentences: Sequence[Sentence]) -> list[Line]:
    """Each sentence's heading, other than the title, its speaker and its text."""
    lines, heading = [], ""
    for at, sentence in enumerate(sentences):
        heading = sentence.text if sentence.heading and at else heading
        lines.append((heading, sentence.speaker, sentence.text))
    return lines
