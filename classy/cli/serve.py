"""classy serve"""

import argparse
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from classy.cli.options import add_input, input_options
from classy.cli.output import write_output
from classy.errors import ClassyError

_LAST_PORT = 65535


def _port(value: str) -> int:
    if not value.isdecimal() or int(value) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"must be a whole number up to {_LAST_PORT}, not {value!r}")
    return int(value)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="on 127.0.0.1 (default: 8765, or any if that is taken)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--known", action="append", default=[], metavar="PATH", help="what to mark as read; may be repeated"
    )
    add_input(parser, required=False)


@contextmanager
def _patience_asked() -> Iterator[None]:
    timer = threading.Timer(2, print, ["classy: reading the documents..."], {"file": sys.stderr})
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def execute(arguments: argparse.Namespace) -> int:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise ClassyError("the app needs the extra [web]: run pip install '.[web]' in the project's folder")
    import webbrowser

    from classy.language import load_language
    from classy.readers import load_documents
    from classy.web.app import Served
    from classy.web.engine import warnings_heard
    from classy.web.server import address_of, listen, serving

    reading = input_options(arguments)
    language = load_language(reading.pop("language")).code
    with listen(arguments.port) as listener:
        with warnings_heard() as warnings, _patience_asked():
            documents = load_documents(map(Path, arguments.paths), **reading)
            known = load_documents(map(Path, arguments.known), **reading, allow_empty=True)
        with serving(Served(documents, known, warnings, language, **reading), listener) as server:
            write_output(f"classy is at {address_of(listener)} (Ctrl-C stops it)\n")
            if not arguments.no_browser:
                # Some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=[address_of(listener)], daemon=True).start()
            # On Windows, Ctrl-C does not end a wait without a limit.
            while server.is_alive():
                server.join(1)
    return 1
