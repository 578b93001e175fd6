"""Regular expressions that are compiled when first used: a plain text needs few of them, and all take 15 ms."""

import re
from typing import Any, AnyStr, cast


class _Lazy:
    def __init__(self, source: Any, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        # Kept as an attribute, a method is found without coming here again.
        value = self.__dict__[name] = getattr(re.compile(*self._arguments), name)
        return value


def lazy(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    return cast(re.Pattern[AnyStr], _Lazy(source, flags))
