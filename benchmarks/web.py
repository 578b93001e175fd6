"""Times the HTTP routes beside the same work in Python: `python benchmarks/web.py PATH [--query Q]`.

The first 10, 100 and 1,000 documents of PATH are used. Figures are medians, in milliseconds of CPU time, for one
kept-alive client and the server together.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import classy
from classy.readers import load_documents
from classy.web.app import Served
from classy.web.server import listen, serving

SIZES = (10, 100, 1000)
REPEATS = 5


def median_ms(work: Callable[[], object]) -> str:
    times = []
    for _ in range(REPEATS + 1):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return f"{1000 * statistics.median(times[1:]):.0f}"


def figures(documents: list[classy.Document], query: str) -> dict[str, str]:
    listener = listen(0)
    connection = HTTPConnection(*listener.getsockname())

    def post(path: str, **keywords: object) -> bytes:
        connection.request("POST", path, json.dumps({"query": query, **keywords}).encode())
        response = connection.getresponse()
        answer = response.read()
        assert response.status == 200, answer
        return answer

    # New ids each time, or the server would reuse its analysis.
    editions = count()

    def unseen() -> list[dict[str, str]]:
        edition = next(editions)
        return [{"id": f"{edition}/{each.id}", "title": each.title, "text": each.text} for each in documents]

    def over_http(work: Callable[[], object]) -> str:
        # The server hangs up on a connection that stood idle.
        connection.close()
        return median_ms(work)

    with listener, serving(Served(documents), listener):
        collection = classy.Collection(documents)
        view = f"/app/shelves/{json.loads(post('/app/shelves'))['token']}/view"
        return {
            "documents": f"{len(documents):,}",
            "new documents: Python": median_ms(lambda: classy.summarize(unseen(), query)),
            "new documents: HTTP": over_http(lambda: post("/api/summarize", documents=unseen())),
            "analysed: Python": median_ms(lambda: collection.summarize(query)),
            "analysed: HTTP": over_http(lambda: post("/api/summarize")),
            "in the app": over_http(lambda: post(view)),
            "explained": over_http(lambda: post(view, explain=True)),
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--query", default="How many people were killed?")
    given = parser.parse_args()
    every = load_documents(given.path)
    rows = [figures(every[:size], given.query) for size in sorted({min(size, len(every)) for size in SIZES})]
    for cells in (rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)):
        print(f"| {' | '.join(cells)} |")
