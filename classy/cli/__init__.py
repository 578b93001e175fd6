"""The `classy` command. Each subcommand is a module with `add_arguments(parser)` and `execute(arguments)`."""

import argparse
import logging
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from classy import __version__
from classy.errors import ClassyError
from classy.render.plain import plain_line

COMMANDS = {
    "summarize": "summarize files or folders, with an optional question",
    "follow": "summarize only what is new since the last call",
    "run": "summarize every task of a topic file or task file",
    "evaluate": "score and compare runs against human summaries",
    "tune": "fit weights to tasks that have human summaries",
    "split": "print one sentence a line",
    "dedupe": "drop repeated sentences and lose no fact",
    "units": "find the content units that documents share",
    "serve": "open the web app, to summarize in the browser",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ClassyError(f"{message} (see {self.prog} --help)")


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"classy: {plain_line(record.getMessage())}"


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="classy", description="Short summaries in the sources' own words.")
    parser.add_argument("--version", action="version", version=f"classy {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if name in words[:1]:
            module = import_module(f"classy.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(execute=module.execute)
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    notes = logging.StreamHandler()
    notes.setFormatter(_OneLine())
    logger = logging.getLogger("classy")
    logger.addHandler(notes)
    try:
        arguments = _parse(sys.argv[1:] if words is None else words)
        status: int = arguments.execute(arguments)
        return status
    except ClassyError as error:
        logger.error("%s", error)
        return 2
    except BrokenPipeError:
        return 141
    except OSError as error:
        logger.error("%s: %s", error.filename or "output", error.strerror)
        return 2
    except MemoryError:
        logger.error("out of memory: give fewer or smaller documents at a time")
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        logger.removeHandler(notes)
