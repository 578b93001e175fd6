"""Whether two statements in dated documents speak of the same days."""

from collections.abc import Hashable
from datetime import date

from classy.facts.gists import Gist
from classy.facts.setting import Setting

# Reports of one event come within this many days, and a month's name means the same month for about this many.
_NEWS_DAYS = 6
_MONTH_DAYS = 300
# So brief an event may well happen every day: "The backup failed".
_ROUTINE_KEYS = 2


def same_days(one: Gist, ours: Setting, other: Gist, theirs: Setting, *, is_scene: bool = False) -> bool:
    """True unless both documents are dated. With `is_scene`, the two are what the statements are about."""
    try:
        first, second = date.fromisoformat(ours.date[:10]), date.fromisoformat(theirs.date[:10])
    except ValueError:
        return True
    lexicon, gap = one.lexicon, abs((first - second).days)
    dates = one.dates, other.dates
    if not gap or any(len(key) == 4 and key.isdigit() for key in dates[0]):
        return True
    if not lexicon.month.isdisjoint(dates[0]):
        return gap < _MONTH_DAYS
    if shared := dates[0] & dates[1]:
        is_habit = (
            not one.is_past
            and not any(word.kind == "future" for word in one.words)
            and lexicon.relative_date.isdisjoint(shared)
        )
        return is_habit or _meant(shared, first, one) == _meant(shared, second, one)
    # An undated event that opens its document happened on that document's day. Further down it is background.
    opens = is_scene or not (ours.before or theirs.before)
    is_routine = not (one.names or is_scene or one.is_running) and len(one.keys) <= _ROUTINE_KEYS
    return not (one.is_past and opens and (one.is_indefinite or not one.names)) or gap <= (
        0 if is_routine else _NEWS_DAYS
    )


def _meant(keys: frozenset[str], written: date, gist: Gist) -> Hashable:
    """What "on Monday", "last year" or "yesterday" refers to."""
    lexicon = gist.lexicon
    if named := [number for number, name in enumerate(lexicon.weekday) if name in keys]:
        ahead = 1 if any(word.kind == "future" for word in gist.words) else -1
        return tuple(written.toordinal() + ahead * (ahead * (number - written.weekday()) % 7) for number in named)
    spans = {"year": written.year, "month": (written.year, written.month), "week": written.isocalendar()[:2]}
    keys = keys | {word.key for word in gist.words if "ago" in keys}
    is_relative = "this" in keys or not lexicon.relative_date.isdisjoint(keys)
    return next((span for key, span in spans.items() if key in keys), written) if is_relative else None
