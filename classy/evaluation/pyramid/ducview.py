"""DUCView pyramids (.pyr) and peer annotations (.pan), and the modified pyramid score (Passonneau et al. 2005)."""

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from classy.errors import ClassyError
from classy.readers import read_text

# A summary's name between dashed lines. NIST's files all have it, though some lack the pattern that should say so.
_HEADER = re.compile(r"^[ \t]*+-{3,}+[ \t]*+\n\s*+([^\s-]\S*+)[ \t]*+\n\s*+-{3,}+[ \t]*+$", re.MULTILINE)


@dataclass(frozen=True)
class Model:
    """A human summary, a sentence a line."""

    name: str
    text: str


@dataclass(frozen=True)
class Fragment:
    """`text` is `start:end` of the text of the contributor's model."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Contributor:
    """One model's wording of an SCU. `model` indexes `Pyramid.models`."""

    label: str
    model: int
    parts: tuple[Fragment, ...]


@dataclass(frozen=True)
class Scu:
    """A summary content unit."""

    uid: str
    label: str
    contributors: tuple[Contributor, ...]

    @property
    def weight(self) -> int:
        """How many models express it."""
        return len({contributor.model for contributor in self.contributors})


@dataclass(frozen=True)
class Pyramid:
    models: tuple[Model, ...]
    scus: tuple[Scu, ...]

    @property
    def ideal_weight(self) -> int:
        """The most that as many SCUs as the average model has could weigh."""
        weights = sorted((scu.weight for scu in self.scus), reverse=True)
        # NIST's DUC 2006 scores round the average to the nearest whole number, halves upward.
        return sum(weights[: max(1, math.floor(sum(weights) / len(self.models) + 0.5))])

    def modified_score(self, matched: Container[str]) -> float:
        return sum(scu.weight for scu in self.scus if scu.uid in matched) / self.ideal_weight

    def without(self, model: int) -> "Pyramid":
        """The pyramid of the other models, against which this one can be scored."""
        scus = []
        for scu in self.scus:
            others = [one for one in scu.contributors if one.model != model]
            if others:
                renumbered = tuple(replace(one, model=one.model - (one.model > model)) for one in others)
                # The label may be in the very words of the model that is left out.
                label = scu.label if len(others) == len(scu.contributors) else others[0].label
                scus.append(Scu(scu.uid, label, renumbered))
        return Pyramid(self.models[:model] + self.models[model + 1 :], tuple(scus))


@dataclass(frozen=True)
class PeerAnnotation:
    """A summary, and the SCUs that an annotator found in it: by uid, the passages that express each."""

    pyramid: Pyramid
    text: str
    passages: dict[str, tuple[str, ...]]

    @property
    def matched(self) -> frozenset[str]:
        return frozenset(self.passages)

    @property
    def modified_score(self) -> float:
        return self.pyramid.modified_score(self.matched)


def read_pyramid(path: Path) -> Pyramid:
    """From a .pyr file, or the copy inside a .pan file."""
    return _pyramid(_parse(path), path)


def read_peer_annotation(path: Path) -> PeerAnnotation:
    root = _parse(path)
    annotation = root.find("annotation")
    if annotation is None:
        raise ClassyError(f"{path}: has no <annotation>, so it is no DUCView peer annotation (.pan)")
    pyramid = _pyramid(root, path)
    uids = {scu.uid for scu in pyramid.scus}
    passages: dict[str, tuple[str, ...]] = {}
    for scu in annotation.iter("peerscu"):
        uid = scu.get("uid", "")
        for contributor in scu.iterfind("contributor") if uid in uids else ():
            passage = " ".join(part.get("label", "") for part in contributor.iterfind("part"))
            passages[uid] = (*passages.get(uid, ()), passage)
    return PeerAnnotation(pyramid, _text(annotation), passages)


def _parse(path: Path) -> Element:
    try:
        return ElementTree.fromstring(read_text(path).lstrip())
    except ElementTree.ParseError as error:
        raise ClassyError(f"{path}: is not DUCView XML: {error}") from error


def _text(element: Element) -> str:
    return "\n".join(line.text or "" for line in element.iterfind("text/line"))


def _pyramid(root: Element, path: Path) -> Pyramid:
    element = next(root.iter("pyramid"), None)
    if element is None:
        raise ClassyError(f"{path}: has no <pyramid>, so it is no DUCView file")
    text = _text(element)
    # XML turns a line end inside an attribute into a space, so labels are sought in this.
    flat = text.replace("\n", " ")
    headers = _headers(text, element.findtext("startDocumentRegEx"), path)
    models, starts = [], []
    for (name, _, start), end in zip(headers, [*(header[1] for header in headers[1:]), len(text)], strict=True):
        body = text[start:end]
        models.append(Model(name, body.strip()))
        starts.append(end - len(body.lstrip()))
    scus = []
    for scu in element.iterfind("scu"):
        contributors = [_contributor(each, flat, models, starts, path) for each in scu.iterfind("contributor")]
        if found := tuple(dict.fromkeys(filter(None, contributors))):
            scus.append(Scu(scu.get("uid", ""), scu.get("label", ""), found))
    if not scus:
        raise ClassyError(f"{path}: the pyramid has no SCUs")
    return Pyramid(tuple(models), tuple(scus))


def _headers(text: str, pattern: str | None, path: Path) -> list[tuple[str, int, int]]:
    """The name, start and end of the header before each model."""
    headers = [(match[1], *match.span()) for match in _HEADER.finditer(text)]
    if not headers and pattern:
        import regex

        try:
            headers = [(match[0].strip(), *match.span()) for match in regex.finditer(pattern, text, timeout=1)]
        except (regex.error, TimeoutError) as error:
            raise ClassyError(f"{path}: its startDocumentRegEx cannot be used: {error}") from error
    if not headers:
        raise ClassyError(f"{path}: no header parts the model summaries: give the pyramid a startDocumentRegEx")
    return headers


def _contributor(element: Element, text: str, models: list[Model], starts: list[int], path: Path) -> Contributor | None:
    spans = [_locate(part, text, path) for part in element.iterfind("part")]
    owned = [(max(bisect_right(starts, start) - 1, 0), start, end) for start, end in spans if start < end]
    if not owned:
        return None
    model = Counter(owner for owner, _, _ in owned).most_common(1)[0][0]
    body, shift = models[model].text, starts[model]
    inside = {(max(start - shift, 0), min(end - shift, len(body))) for owner, start, end in owned if owner == model}
    parts = tuple(Fragment(body[start:end], start, end) for start, end in sorted(inside) if start < end)
    return Contributor(element.get("label", ""), model, parts)


def _locate(part: Element, text: str, path: Path) -> tuple[int, int]:
    """Recorded offsets are often wrong, so the occurrence of the part's label that is nearest to them counts."""
    label = part.get("label", "").strip()
    try:
        start, end = int(part.get("start", "")), int(part.get("end", ""))
    except ValueError:
        raise ClassyError(f"{path}: the part {label[:40]!r} has no whole numbers for start and end") from None
    places = [place for place in (text.find(label, start), text.rfind(label, 0, start + len(label))) if place >= 0]
    if not label or not places:
        return max(start, 0), min(end, len(text))
    nearest = min(places, key=lambda place: abs(place - start))
    return nearest, nearest + len(label)
