"""Options that take one path or several."""

import os
from collections.abc import Iterable
from pathlib import Path

Place = str | os.PathLike[str]
Places = Place | Iterable[Place]


def paths_of(places: Places | None) -> list[Path]:
    if places is None or places == "":
        return []
    return [Path(places)] if isinstance(places, str | os.PathLike) else [Path(place) for place in places]
