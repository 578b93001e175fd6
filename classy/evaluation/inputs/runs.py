"""The summaries to score: in folders, JSON Lines, line files, ROUGE's configuration, or a program's mappings."""

import logging
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from classy.errors import ClassyError
from classy.evaluation.inputs.line_files import summary_lines
from classy.evaluation.inputs.nist import is_assessor, parse_summary_name, visible_files
from classy.evaluation.inputs.rouge_config import Eval, is_rouge_config, read_rouge_config
from classy.evaluation.inputs.topics import Topics
from classy.model import Summary
from classy.readers import read_text
from classy.readers.decoding import blaming
from classy.readers.tasks.columns import ID_NAMES, Columns, key_list, plain, text_of
from classy.readers.tasks.entries import Entry, file_entries, row_entries

SUMMARY_NAMES = {
    "id": f"{ID_NAMES} topic task",
    "run": "run system",
    # A file that holds both may call the human's the summary.
    "summary": "prediction predictedsummary generatedsummary systemsummary hypothesis candidate pred summary "
    "summarytext generatedtext decoded output",
}


class Submission(NamedTuple):
    """`place` is for messages. `cut_at` is the limit to which NIST has already cut the text, if its file says so."""

    text: str
    place: str
    cut_at: int | None = None


@dataclass
class Run:
    """`author` is what its source calls it, if anything; `summaries` is by topic id."""

    author: str
    human: bool = False
    summaries: dict[str, Submission] = field(default_factory=dict)


class _Identified(NamedTuple):
    topic: str | None
    submission: Submission
    author: str = ""
    human: bool = False


class RunSource(NamedTuple):
    """`trail` is a path's parts, or a name; `content` is a folder, or what was read or given."""

    trail: tuple[str, ...]
    place: str
    content: Any

    @property
    def config(self) -> list[Eval] | None:
        is_config = isinstance(self.content, list) and isinstance(self.content[0], Eval)
        return self.content if is_config else None


def run_sources(runs: Any, encoding: str | None) -> list[RunSource]:
    """What `evaluate` was given: paths, mappings from ids to summaries, such runs by name, or the rows of one run."""
    if isinstance(runs, Mapping) and runs and all(map(_is_whole_run, runs.values())):
        return [_source(run, encoding)._replace(trail=(str(name),)) for name, run in runs.items()]
    if isinstance(runs, str | os.PathLike | Mapping) or hasattr(runs, "columns"):
        return [_source(runs, encoding)]
    items = list(runs)
    roles = Columns(SUMMARY_NAMES, {})
    if items and all(isinstance(item, Mapping) and "summary" in roles.values(item) for item in items):
        return [_source(items, encoding)]
    return [_source(item, encoding) for item in items]


def _is_whole_run(value: Any) -> bool:
    """A list of texts is the sentences of one summary."""
    is_rows = isinstance(value, list) and bool(value) and all(isinstance(row, Mapping) for row in value)
    return is_rows or isinstance(value, Mapping | os.PathLike)


def _source(run: Any, encoding: str | None) -> RunSource:
    if isinstance(run, Mapping):
        rows = [{"id": name, "summary": summary} for name, summary in run.items()]
        return RunSource(("run",), "run", (Entry(f"the summary of {row['id']}", row) for row in rows))
    if not isinstance(run, str | os.PathLike):
        return RunSource(("run",), "run", row_entries(run, "run"))
    path = Path(run)
    # Not `resolve`: a link goes by its own name.
    *folders, name = Path(os.path.abspath(path)).parts  # noqa: PTH100
    if os.path.isdir(path):  # noqa: PTH112
        return RunSource((*folders, name), str(path), path)
    content = file_entries(path, encoding)
    is_config = isinstance(content, str) and is_rouge_config(content)
    trail = *folders, name.removesuffix(".jsonl").removesuffix(".txt") or name
    return RunSource(trail, str(path), read_rouge_config(str(content), path, encoding) if is_config else content)


def read_runs(
    sources: Sequence[RunSource],
    topics: Topics,
    columns: Mapping[str, str],
    encoding: str | None,
    *,
    only_some: bool = False,
) -> dict[str, Run]:
    """By name: the source's, or the author's where it holds several runs. Clashing names get their parents'.

    A summary of an unknown topic is an error, unless `topics` are `only_some` of the year's.
    """
    runs, trails = [], []
    for source in sources:
        found = list(_summaries(source, topics, columns, encoding))
        strays = [one.submission.place for one in found if one.topic is None]
        if not found:
            raise ClassyError(f"{source.place}: holds no summaries: a run has one for each topic, under its id")
        if strays and (not only_some or len(strays) == len(found)):
            lack = "pyramid" if only_some else "references"
            raise ClassyError(f"{strays[0]}: has no {lack} in {topics.source}: name it by its topic's id, or remove it")
        if strays:
            logging.getLogger("classy").warning("%s: %d summaries have no pyramid", source.place, len(strays))
        own = _by_author(found)
        runs += own
        trails += [(*source.trail, run.author) if len(own) > 1 or source.config else source.trail for run in own]
    return dict(zip(_distinct_names(trails), runs, strict=True))


def _distinct_names(trails: list[tuple[str, ...]]) -> list[str]:
    names: list[str] = []
    seen: Counter[tuple[str, ...]] = Counter()
    for trail in trails:
        depth = 1
        while any(other != trail and other[-depth:] == trail[-depth:] for other in trails):
            depth += 1
        seen[trail] += 1
        name = Path(*trail[-depth:]).as_posix()
        names.append(name if seen[trail] == 1 else f"{name}/{seen[trail]}")
    return names


def _by_author(found: Iterable[_Identified]) -> list[Run]:
    runs: dict[str, Run] = {}
    for topic, submission, author, human in found:
        if topic is not None:
            first = runs.setdefault(author, Run(author, human)).summaries.setdefault(topic, submission)
            if first is not submission:
                raise ClassyError(f"{submission.place}: a second summary of {topic}, beside {first.place}: remove one")
    if "" in runs and len(runs) > 1:
        stray = next(one.place for author, run in runs.items() if author for one in run.summaries.values())
        raise ClassyError(f"{stray}: is named for another run than those beside it: move it out")
    return list(runs.values())


def _summaries(
    source: RunSource, topics: Topics, columns: Mapping[str, str], encoding: str | None
) -> Iterator[_Identified]:
    if isinstance(source.content, Path):
        for path in visible_files(source.content):
            topic, author, human = _identify(path, topics)
            text = read_text(path, encoding) if topic else ""
            yield _Identified(topic, _from_file(path, text), author, human)
    elif source.config:
        for one in source.config:
            for peer in one.peers:
                human = is_assessor(peer.author) and bool(parse_summary_name(peer.path.name))
                yield _Identified(topics.find(one.id), _from_file(peer.path, peer.text), peer.author, human)
    elif isinstance(source.content, str):
        lines = enumerate(summary_lines(source.content), 1)
        yield from _in_order([Submission(text, f"{source.place}: line {n}") for n, text in lines], source, topics)
    else:
        yield from _from_entries(source, topics, columns)


def _from_file(path: Path, text: str) -> Submission:
    name = parse_summary_name(path.name)
    return Submission(text, str(path), name.words if name else None)


def _from_entries(source: RunSource, topics: Topics, columns: Mapping[str, str]) -> Iterator[_Identified]:
    roles, nameless = Columns(SUMMARY_NAMES, columns), []
    named = False
    for place, entry in source.content:
        if isinstance(entry, ClassyError):
            raise entry
        with blaming(place):
            values = {"summary": entry} if isinstance(entry, str | Summary) else roles.values(entry)
            if "summary" not in values:
                raise ClassyError(f'it has no "summary"; name its key with --summary-column: it has {key_list(entry)}')
            submission, name = Submission(_text(values["summary"]), place), text_of(values, "id").strip()
            if name:
                named = True
                yield _Identified(
                    topics.find(name), submission._replace(place=f"{place} ({name})"), text_of(values, "run")
                )
            else:
                nameless.append(submission)
            if named and nameless:
                raise ClassyError('some summaries have an "id", and some have none')
    yield from _in_order(nameless, source, topics) if nameless else ()


def _text(summary: Any) -> str:
    if isinstance(summary, Summary):
        return summary.text
    sentences = [] if summary is None else summary if isinstance(summary, list) else [summary]
    if not all(isinstance(plain(sentence), str) for sentence in sentences):
        raise ClassyError("a summary must be a text, or a list of sentences")
    return "\n".join(sentences)


def _in_order(submissions: list[Submission], source: RunSource, topics: Topics) -> Iterator[_Identified]:
    """Summaries without ids follow the order of the references."""
    if not topics.is_ordered:
        raise ClassyError(f"{source.place}: its summaries have no ids, and {topics.source} has no order to follow")
    ids = topics.ids
    if len(submissions) < len(ids) or any(extra.text for extra in submissions[len(ids) :]):
        raise ClassyError(f"{source.place}: has {len(submissions)} summaries for the {len(ids)} of {topics.source}")
    for name, submission in zip(ids, submissions, strict=False):
        if submission.text or topics.find(name):
            yield _Identified(topics.find(name), submission)


def _identify(path: Path, topics: Topics) -> tuple[str | None, str, bool]:
    """The topic, the author and whether that is a person, from D0601A, D0601.M.250.A.15 or d30001.LexRank."""
    name = path.stem if path.suffix.lower() == ".txt" else path.name
    if topic := topics.find(path.name) or topics.find(name):
        return topic, "", False
    if nist := parse_summary_name(name):
        return topics.find(nist.topic), nist.author, is_assessor(nist.author)
    for dot in reversed([place for place, letter in enumerate(name) if letter == "."]):
        if topic := topics.find(name[:dot]):
            return topic, name[dot + 1 :], False
    return None, "", False
