"""Which key of an entry plays which role, under the names that data sets use."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from classy.errors import ClassyError, check_choice
from classy.readers.decoding import printable
from classy.readers.formats.rows import column_key

ID_NAMES = "id taskid topicid exampleid questionid queryid qid uid guid gemid idx"
# For each role, our own name and then others', the likeliest first.
TASK_NAMES = {
    "id": ID_NAMES,
    "documents": "documents document docs articles article texts text sourcedocuments passages contexts context "
    "transcript dialogue report story content body input src sources source",
    "known": "known",
    "title": "title",
    "query": "query question narrative narr",
    "category": "category",
    "words": "words maxwords",
    "references": "references reference referencesummaries referencesummary goldsummary gold summaries summary "
    "highlights targets target tgt abstract output",
    "answers": "answers",
}


class Columns:
    """Reads entries by role. `named` gives the key of any role that the user has named; a dot leads into an object."""

    def __init__(self, names: Mapping[str, str], named: Mapping[str, str]) -> None:
        for role in named:
            check_choice("column", role, names)
        self._named = named
        self._names = {role: spellings.split() for role, spellings in names.items()}
        self._roles: dict[tuple[Any, ...], dict[str, Any]] = {}

    def values(self, entry: Any) -> dict[str, Any]:
        """The value of each role that the entry has a key for."""
        if not isinstance(entry, Mapping):
            raise ClassyError(f"an entry must be a JSON object, not {type(entry).__name__}")
        values = {role: plain(entry[key]) for role, key in self._keys(entry).items()}
        return values | {role: _inner(entry, name) for role, name in self._named.items() if role not in values}

    def key(self, entry: Mapping[Any, Any], role: str) -> str:
        return column_key(str(self._keys(entry).get(role, "")))

    def unused(self, entry: Mapping[Any, Any]) -> list[str]:
        used = {*self._keys(entry).values(), *(name.partition(".")[0] for name in self._named.values())}
        return [str(key) for key in entry if key not in used]

    def _keys(self, entry: Mapping[Any, Any]) -> dict[str, Any]:
        layout = tuple(entry)
        if layout not in self._roles:
            free = {column_key(str(key)): key for key in layout}
            roles = {role: free.pop(column_key(name)) for role, name in self._named.items() if column_key(name) in free}
            open_roles = [role for role in self._names if role not in self._named]
            for role in open_roles:
                if name := next((name for name in self._names[role] if name in free), None):
                    roles[role] = free.pop(name)
            self._refuse_slips(free, [role for role in open_roles if role not in roles])
            self._roles[layout] = roles
        return self._roles[layout]

    def _refuse_slips(self, free: Mapping[str, Any], roles: list[str]) -> None:
        """Passing over a mistyped "query" would give the summary of another task."""
        for name, key in free.items():
            for role in roles:
                # "titles" and "answer" are no slips, but other things.
                if len(role) > 4 and name.rstrip("s") != role.rstrip("s") and _is_slip(name, role):
                    raise ClassyError(f'the key "{key}" is unknown: write "{role}", or remove it')


def _is_slip(written: str, meant: str) -> bool:
    """One letter is added, dropped, changed or moved."""
    return not {written, *_less_a_letter(written)}.isdisjoint({meant, *_less_a_letter(meant)})


def _less_a_letter(word: str) -> list[str]:
    return [word[:place] + word[place + 1 :] for place in range(len(word))] if len(word) < 20 else []


def _inner(entry: Mapping[Any, Any], name: str) -> Any:
    def descend(value: Any, key: str) -> Any:
        if isinstance(value, list):
            return [descend(item, key) for item in value]
        if not isinstance(value, Mapping) or key not in value:
            raise ClassyError(f'it has no "{name}": its keys are {key_list(entry)}')
        return plain(value[key])

    value: Any = entry
    for key in name.split("."):
        value = descend(value, key)
    return value


def key_list(keys: Iterable[Any]) -> str:
    return ", ".join(f'"{str(key)[:40]}"' for key in list(keys)[:30])


def plain(value: Any) -> Any:
    """A value as JSON would have it. Data frames give arrays, and NaN for a gap."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, float):
        return None if math.isnan(value) else int(value) if value.is_integer() else value
    return list(value) if isinstance(value, tuple) else value


def text_of(values: Mapping[str, Any], role: str) -> str:
    value = values.get(role)
    if isinstance(value, list | Mapping | bool | bytes):
        raise ClassyError(f'"{role}" must be text')
    return "" if value is None else printable(str(value))


def list_of(values: Mapping[str, Any], role: str) -> list[Any]:
    value = values.get(role) or []
    return [plain(item) for item in value] if isinstance(value, list) else [value]
