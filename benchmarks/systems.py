"""The summarizers that speed.py times, each in the environment that has it.

With no arguments it answers JSON lines from standard input. With files, it runs sumy's LexRank on them once.
"""

import json
import logging
import re
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path


class FastTokenizer:
    """sumy's own needs a download, and would make it look slower than it is."""

    language = "english"

    def to_sentences(self, paragraph: str) -> list[str]:
        import sentencex

        return sentencex.segment("en", paragraph)

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+", sentence)


@cache
def _summarizer(module: str, name: str):
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), f"{name}Summarizer")(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return summarizer


def _joined(texts: list[str]) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for text in texts for paragraph in text.split("\n\n"))


def _sumy(module: str, name: str, texts: list[str], words: int) -> str:
    from sumy.parsers.plaintext import PlaintextParser

    document = PlaintextParser(_joined(texts), FastTokenizer()).document
    return "\n".join(map(str, _summarizer(module, name)(document, partial(_best_within, words))))


def _best_within(words: int, ranked: list) -> list:
    """sumy counts sentences. This takes its best until the budget is passed; the scorer cuts the excess."""
    taken = []
    for item in ranked:
        taken.append(item)
        words -= len(str(item.sentence).split())
        if words <= 0:
            break
    return taken


def _lede(texts: list[str], words: int) -> str:
    import lede

    return lede.summarize(_joined(texts), max_length=7 * words).summary


PEERS: dict[str, Callable[[list[str], int], str]] = {
    "sumy LexRank": partial(_sumy, "lex_rank", "LexRank"),
    "sumy TextRank": partial(_sumy, "text_rank", "TextRank"),
    "sumy LSA": partial(_sumy, "lsa", "Lsa"),
    "sumy SumBasic": partial(_sumy, "sum_basic", "SumBasic"),
    "lede": _lede,
}


def _classy(method: str, task: dict) -> Callable[[], str]:
    import classy

    documents, known = ([classy.Document(**each) for each in task[part]] for part in ("documents", "known"))
    return lambda: classy.summarize(documents, task["query"], known, task["words"], method, title=task["title"]).text


@cache
def _ready(system: str, folder: str) -> Callable[[str], str]:
    """Reads and indexes a folder, and returns what answers a question about it."""
    import classy

    if system == "classy":
        collection = classy.Collection(Path(folder))
        return lambda query: collection.summarize(query).text
    import bm25s
    import Stemmer

    sentences = classy.split(Path(folder))
    tokenize = partial(bm25s.tokenize, stopwords="en", stemmer=Stemmer.Stemmer("english"), show_progress=False)
    index = bm25s.BM25()
    index.index(tokenize(sentences), show_progress=False)
    return lambda query: " ".join(index.retrieve(tokenize(query), sentences, k=4, show_progress=False).documents[0])


def _call(system: str, task: dict) -> Callable[[], str]:
    if "folder" in task:
        return lambda: _ready(system, task["folder"])(task["query"])
    if system in PEERS:
        return partial(PEERS[system], [each["text"] for each in task["documents"]], task["words"])
    return _classy(system, task)


def _serve() -> None:
    logging.disable(logging.WARNING)
    for line in sys.stdin:
        call = _call(*json.loads(line))
        start = time.perf_counter()
        text = call()
        print(json.dumps([time.perf_counter() - start, text]), flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(PEERS["sumy LexRank"]([Path(name).read_text("utf-8") for name in sys.argv[1:]], 100))
    else:
        _serve()
