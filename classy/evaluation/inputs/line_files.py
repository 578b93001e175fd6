"""Parallel files, with a summary a line."""

import re

# The marks that the usual toolkits put between sentences, or around them.
_SENTENCE_MARK = re.compile(r"\s*(?:(?:<n>|<q>|</?t>|\[X_SEP\])\s*)+")


def summary_lines(text: str) -> list[str]:
    """A blank line is an empty summary. Only \\n parts them: `splitlines` would also break at a stray form feed."""
    lines = text.removesuffix("\n").split("\n") if text else []
    return [_SENTENCE_MARK.sub("\n", line).strip() for line in lines]
