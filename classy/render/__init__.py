"""Results as text, JSON, Markdown, CSV and HTML."""

from classy.render import summary as summary
