"""Write resources/en/oracle_background.txt: wordfreq's English list by stem, which is slow to derive at every start.

    python training/background.py

Run it again after a change to the stop words or the stemmer; a test compares the file with its source.
"""

from collections import defaultdict

from classy.files import RESOURCES
from classy.language.background import wordfreq_counts

NOTICE = """\
# Counts per ten million words, each followed by the stems that have it. Written by training/background.py.
# Derived from wordfreq by Robyn Speer (https://github.com/rspeer/wordfreq), whose README credits its sources.
# This file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
"""

if __name__ == "__main__":
    stems = defaultdict(list)
    for stem, count in wordfreq_counts("en").items():
        stems[count].append(stem)
    lines = [f"{count!r} {' '.join(sorted(stems[count]))}\n" for count in sorted(stems, reverse=True)]
    (RESOURCES / "en" / "oracle_background.txt").write_text(NOTICE + "".join(lines), "utf-8", newline="\n")
