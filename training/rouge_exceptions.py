"""Derive resources/en/rouge-exceptions.txt from WordNet 3.0.

python training/rouge_exceptions.py $NLTK_DATA/corpora/wordnet
"""

import argparse
from pathlib import Path

from classy.files import RESOURCES, write_atomically

# ROUGE-1.5.5 uses WordNet 2.0, which differs from 3.0 in lacking these.
ADDED_SINCE_2_0 = {
    *("ashes", "aurar", "cognosenti", "diastemata", "gps", "halfpence", "lisente", "morses", "staretsy", "sudatoria"),
}
# For a form in two lists the later one wins. This order gives NIST's scores.
LISTS = ("adj", "adv", "noun", "verb")
HEADER = """\
Irregular forms and their base forms, as ROUGE-1.5.5 applies them before Porter's stemmer.
Derived from the exception lists of WordNet 3.0 by training/rouge_exceptions.py, under this licence:

"""


def derive(wordnet: Path) -> str:
    bases = {}
    for name in LISTS:
        for line in (wordnet / f"{name}.exc").read_text("utf-8").splitlines():
            form, base = line.split()[:2]
            # ROUGE stems no short word, and its tokens hold no hyphen or apostrophe.
            if len(form) > 3 and form.isalnum() and form not in ADDED_SINCE_2_0:
                bases[form] = base
    notice = HEADER + (wordnet / "LICENSE").read_text("utf-8")
    lines = [f"# {line}".rstrip() for line in notice.splitlines()]
    return "\n".join([*lines, *(f"{form} {base}" for form, base in sorted(bases.items()))]) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Derive ROUGE's stemming exceptions from WordNet 3.0.")
    parser.add_argument("wordnet", type=Path, help="the folder with noun.exc and LICENSE")
    write_atomically(RESOURCES / "en" / "rouge-exceptions.txt", derive(parser.parse_args().wordnet))
