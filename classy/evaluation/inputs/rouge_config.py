"""The XML file that tells ROUGE-1.5.5 which peers to score against which models."""

import re
from pathlib import Path
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers import read_text
from classy.readers.decoding import blaming
from classy.readers.formats.markup import Element, elements, field, plain, without_comments

_ROOT = re.compile(r"\s*(?:<[?!][^<>]*>\s*)*<ROUGE[-_]EVAL\b", re.IGNORECASE)
# A sentence in each INPUT-FORMAT. The Perl script takes the text as it stands, with any entities.
_SENTENCES = {
    "SPL": r"(?m)^.+$",
    "SEE": r"""<a href=["']?#\d+["']? id=["']?\d+["']?>([^<]+)""",
    "ISI": r"""<S SNTNO=["'][\w,]+["']>([^<]+)""",
}


class Listed(NamedTuple):
    author: str
    path: Path
    text: str


class Eval(NamedTuple):
    id: str
    peers: list[Listed]
    models: list[Listed]


def is_rouge_config(text: str) -> bool:
    return bool(_ROOT.match(without_comments(text[:10_000])))


def read_rouge_config(text: str, path: Path, encoding: str | None = None) -> list[Eval]:
    evals: dict[str, Eval] = {}
    texts: dict[Path, str] = {}

    def listed(element: Element, kind: str, tag: str, sentence: str) -> list[Listed]:
        # As in the Perl script, a root starts at the current folder; failing that, beside the file.
        root = Path(field(element.content, f"{kind}-ROOT"))
        found = []
        for item in elements(element.content, tag, strict=True):
            file = root / plain(item.content).strip()
            file = file if file.exists() else path.parent / file
            if file not in texts:
                texts[file] = "\n".join(re.findall(sentence, written := read_text(file, encoding)))
                if not texts[file] and written.strip() and "<body" not in written.lower():
                    raise ClassyError(f"{file}: is not in the INPUT-FORMAT that is named")
            found.append(Listed(item.get("id"), file, texts[file]))
        return found

    with blaming(path):
        for element in elements(without_comments(text), "EVAL", strict=True):
            name = element.get("id")
            with blaming(f"EVAL {name}"):
                form = re.search(r"""<INPUT-FORMAT\s+TYPE\s*=\s*["']?(\w+)""", element.content, re.IGNORECASE)
                sentence = _SENTENCES.get(form[1].upper() if form else "SPL")
                if sentence is None:
                    raise ClassyError(f"its INPUT-FORMAT is none of {', '.join(_SENTENCES)}")
                if not name or name in evals:
                    raise ClassyError("each EVAL needs an ID of its own")
                evals[name] = Eval(
                    name, listed(element, "PEER", "P", sentence), listed(element, "MODEL", "M", sentence)
                )
                if not evals[name].models:
                    raise ClassyError("it lists no models")
        if not evals:
            raise ClassyError("it has no <EVAL>")
    return list(evals.values())
