"""Results as text, JSON, Markdown, CSV and HTML."""
