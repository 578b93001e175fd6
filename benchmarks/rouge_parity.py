"""Parity with NIST's published scores, and speed beside ROUGE-1.5.5.

    python benchmarks/rouge_parity.py $DUC/duc2006 [--perl RELEASE-1.5.5]

The data folder holds models/, peers/ and official/rougejk.m.out, and for pyramids pans/ and
official/2006_modified_scores.txt. The Perl script needs XML::DOM and DB_File. Exits 1 if a target is missed.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from xml.sax.saxutils import escape

from classy.evaluation.inputs.nist import model_files, topic_key
from classy.evaluation.pyramid.ducview import read_peer_annotation
from classy.evaluation.rouge import METRICS, References
from classy.readers import read_text

TIMED = ("rouge-2", "rouge-su4")
PERL_FLAGS = "-n 2 -x -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d"
LEAST_PARITY = 0.999
LEAST_SPEEDUP = 20
_EVAL = re.compile(r"^\S+ (\S+) Eval (\S+)-(\w)\.(\w+) R:(\S+) P:(\S+) F:(\S+)", re.MULTILINE)

# By metric, topic and run, then by the author of the reference that was left out.
Lines = dict[tuple[str, str, str], dict[str, tuple[float, ...]]]


def eval_lines(output: str) -> Lines:
    lines: Lines = defaultdict(dict)
    for metric, topic, left_out, run, *values in _EVAL.findall(output):
        if metric.lower() in METRICS:
            lines[metric.lower(), topic, run][left_out] = tuple(map(float, values))
    return lines


def report_parity(data: Path, lines: Lines, source: str) -> bool:
    """A summary agrees if recall, precision and F are equal to five decimals on each of its lines."""
    models = model_files(data / "models")
    references = {key: References(read_text(path) for _, path in files) for key, files in models.items()}
    agrees = defaultdict(list)
    for (metric, topic, run), expected in lines.items():
        key = topic_key(topic.partition(".")[0])
        authors = [name.author for name, _ in models[key]]
        summary = references[key].sentences(read_text(data / "peers" / f"{topic}.{run}"))
        overlap = references[key].overlap(summary, metric)
        agrees[metric].append(all(overlap.without(authors.index(out)).score() == expected[out] for out in expected))
    for metric, each in agrees.items():
        print(f"{metric:10} {sum(each)} of {len(each)} summaries equal {source}")
    return bool(agrees) and all(fmean(each) >= LEAST_PARITY for each in agrees.values())


def report_command(output: str, lines: Lines) -> bool:
    topics = json.loads(output)["topics"]
    agrees = [
        abs(topics[run][topic.partition(".")[0]][metric]["recall"] - fmean(v[0] for v in expected.values())) < 1e-9
        for (metric, topic, run), expected in lines.items()
        if metric in TIMED
    ]
    print(f"command    {sum(agrees)} of {len(agrees)} jackknifed scores equal the mean of NIST's lines")
    return fmean(agrees) >= LEAST_PARITY


def report_pyramids(data: Path) -> bool:
    rows = map(str.split, read_text(data / "official" / "2006_modified_scores.txt").strip().splitlines())
    official = {(row[5], row[0], row[1]): float(row[2]) for row in rows}
    agrees = []
    for path in sorted((data / "pans").glob("*.pan")):
        annotator, topic, *_, run = path.stem.split(".")
        agrees.append(abs(read_peer_annotation(path).modified_score - official[annotator, topic, run]) < 5.01e-5)
    print(f"pyramid    {sum(agrees)} of {len(agrees)} annotations equal NIST's four decimals")
    return all(agrees)


def timed(command: list[str | Path]) -> tuple[str, float]:
    """The output of a whole process, and its CPU seconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    # The Perl script warns of every topic that a person did not write for.
    process = subprocess.run(command, capture_output=True, text=True)
    if process.returncode:
        sys.exit(process.stderr)
    return process.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def run_perl(release: Path, data: Path, lines: Lines) -> tuple[str, float]:
    """NIST's job: an evaluation for each topic and each reference left out."""
    jobs = defaultdict(set)
    for (_, topic, run), expected in lines.items():
        for left_out in expected:
            jobs[topic, left_out].add(run)
    evaluations = []
    for (topic, left_out), runs in jobs.items():
        peers = "".join(f'<P ID="{run}">{topic}.{run}</P>' for run in sorted(runs))
        kept = [path.name for path in sorted((data / "models").glob(f"{topic}.*")) if path.suffix != f".{left_out}"]
        models = "".join(f'<M ID="{name[-1]}">{name}</M>' for name in kept)
        evaluations.append(
            f'<EVAL ID="{topic}-{left_out}"><PEER-ROOT>{escape(str(data / "peers"))}</PEER-ROOT>'
            f'<MODEL-ROOT>{escape(str(data / "models"))}</MODEL-ROOT><INPUT-FORMAT TYPE="SPL"/>'
            f"<PEERS>{peers}</PEERS><MODELS>{models}</MODELS></EVAL>"
        )
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        (home / "job.xml").write_text(f'<ROUGE-EVAL version="1.0">{"".join(evaluations)}</ROUGE-EVAL>')
        (home / "smart_common_words.txt").symlink_to(release / "data" / "smart_common_words.txt")
        # Some copies of the release lack the exception database. Its builder reads the lists in directory order,
        # so each gets a call of its own, in the order that gives NIST's scores.
        lists = release / "data" / "WordNet-2.0-Exceptions"
        for name in "adj", "adv", "noun", "verb":
            (home / f"list.{name}").symlink_to(lists / f"{name}.exc")
            build = ["perl", str(lists / "buildExeptionDB.pl"), ".", name, "WordNet-2.0.exc.db"]
            subprocess.run(build, cwd=home, check=True, stdout=subprocess.DEVNULL)
        return timed(["perl", release / "ROUGE-1.5.5.pl", "-e", home, *PERL_FLAGS.split(), home / "job.xml"])


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare classy's scores and speed with NIST's.")
    parser.add_argument("data", type=Path, help="the DUC 2006 folder")
    parser.add_argument("--perl", type=Path, metavar="DIR", help="the folder with ROUGE-1.5.5.pl")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    lines = eval_lines(read_text(data / "official" / "rougejk.m.out"))
    options = ["--references", data / "models", "--jackknife", "--metrics", ",".join(TIMED), "--format", "json"]
    output, ours = timed([sys.executable, "-m", "classy", "evaluate", data / "peers", *options])
    passed = [report_parity(data, lines, "NIST's lines"), report_command(output, lines)]
    if (data / "pans").is_dir():
        passed.append(report_pyramids(data))
    print(f"classy     {ours:.1f} CPU seconds", flush=True)
    if arguments.perl:
        output, theirs = run_perl(arguments.perl.resolve(), data, lines)
        passed += [report_parity(data, eval_lines(output), "the Perl script's"), theirs >= LEAST_SPEEDUP * ours]
        print(f"Perl       {theirs:.1f} CPU seconds, {theirs / ours:.0f} times as long")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
