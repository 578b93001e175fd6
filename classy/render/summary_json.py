"""A summary with all its evidence, for programs."""

import json
import re

from classy.model import Summary
from classy.render.plain import CONTROLS


def render_json(summary: Summary) -> str:
    cited = {name for sentence in summary.sentences for name in (sentence.document, *sentence.also_in)}
    record = {
        "text": summary.text,
        "words": summary.words,
        "note": summary.note,
        "sentences": summary.sentences,
        "sources": [
            {"id": document.id, "title": document.title, "date": document.date}
            for document in summary.documents
            if document.id in cited
        ],
        **{name: getattr(summary, name) for name in ("method", "title", "query", "language", "is_update")},
        **{name: getattr(summary, name) for name in ("status", "waiting", "retold", "stories")},
        "explanation": summary.explanation,
    }
    text = json.dumps(record, indent=2, ensure_ascii=False, default=vars)
    # json escapes only the ASCII controls, and a terminal obeys others too.
    return CONTROLS.sub(_escaped, text) + "\n"


def _escaped(match: re.Match[str]) -> str:
    return match[0] if match[0] == "\n" else f"\\u{ord(match[0]):04x}"
