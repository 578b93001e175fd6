"""Users' text, made safe to print."""

import re

# Escape sequences, line breaks, and the marks that make a terminal reverse the rest of a line.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain_line(text: str) -> str:
    return CONTROLS.sub(" ", text)
