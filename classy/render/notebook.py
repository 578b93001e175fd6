"""A summary in a notebook."""

from html import escape

from classy.model import Summary


def render_notebook(summary: Summary) -> str:
    return f"<p>{escape(summary.text)}</p>"
