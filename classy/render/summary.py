"""The formats of a summary."""

from importlib import import_module

from classy.errors import check_choice
from classy.model import Summary

FORMATS = ("text", "json", "markdown", "html", "extract")


def render(summary: Summary, format: str = "text") -> str:
    """`summary` as `classy summarize --format` prints it."""
    check_choice("format", format, FORMATS)
    return getattr(import_module(f"classy.render.summary_{format}"), f"render_{format}")(summary)
