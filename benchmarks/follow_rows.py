"""Times a second day of `classy follow` on 5,000 templated rows beside `summarize --known`. It takes no arguments."""

import random
import tempfile
import time
from pathlib import Path

import classy

ROWS = 5000
TOWNS = ["Alden", "Brant", "Corve", "Dunmore", "Elsby", "Farrow", "Gant", "Hollin"]
PATTERNS = {
    "new orders": "Order {number} for {count} crates was shipped to {town} by the night train.",
    "changed readings": "The meter at site {row} in {home} now reads {count} litres.",
    "few changes": "The meter at site {row} in {home} now reads {steady} litres.",
}


def write_day(path: Path, pattern: str, day: int) -> Path:
    draw = random.Random(day)
    values = (
        {"row": row, "home": TOWNS[row % 8], "number": day * ROWS + row, "steady": row % 90 + day * (row % 100 == 0)}
        for row in range(ROWS)
    )
    rows = (pattern.format(count=draw.randint(2, 900), town=draw.choice(TOWNS), **each) for each in values)
    path.write_text("text\n" + "\n".join(rows), "utf-8")
    return path


def seconds(function, *arguments, **options) -> float:
    start = time.process_time()
    function(*arguments, **options)
    return time.process_time() - start


classy.summarize("The meter reads 4 litres. It is old.", known="The meter reads 3 litres.", words=5)
for name, pattern in PATTERNS.items():
    with tempfile.TemporaryDirectory() as scratch:
        first, second = (write_day(Path(scratch, f"day{day}.csv"), pattern, day) for day in (1, 2))
        state = Path(scratch, "state.db")
        times = {
            "summarize --known": seconds(classy.summarize, second, known=first),
            "follow, day 1": seconds(classy.follow, first, state),
            "day 2": seconds(classy.follow, second, state),
            "--more": seconds(classy.follow, [], state, more=True),
        }
        print(f"{name:17}", *(f"{label} {value:.2f} s;" for label, value in times.items()))
