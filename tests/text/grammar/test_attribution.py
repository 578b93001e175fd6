import re

import pytest

from classy.language.lexicon import load_lexicon
from classy.text.grammar.attribution import attribution_of

ENGLISH = """
    [Officials said Tuesday that] the bridge was closed
    [Police said] three people were hurt
    [The mayor told reporters on Monday that] the dam held
    [Prosecutors alleged that] he took the money
    [According to the ministry ,] exports rose
    Exports rose [according to the ministry]
    The bridge was closed [, officials said Tuesday]
    The bridge was closed [, said Ann Lee]
    The bridge [, officials said ,] will reopen
    Acme announced a merger that will cost jobs
    No officials said that the bridge was closed
    Officials denied that the bridge was closed
    Lee , who fled , said nothing
    The dam held , and officials said so
    Lee said goodbye
"""
DUTCH = """
    De brug is dicht [, aldus de politie]
    [Volgens de politie] is de brug dicht
    [De politie zei dat] de brug dicht is
"""


@pytest.mark.parametrize(
    ("code", "marked"),
    [(code, line.strip()) for code, table in (("en", ENGLISH), ("nl", DUTCH)) for line in table.strip().splitlines()],
)
def test_the_frame(code, marked):
    tokens = re.sub(r"[][]", "", marked).split()
    found = attribution_of(tokens, load_lexicon(code))
    assert ([" ".join(tokens[found.start : found.end])] if found else []) == re.findall(r"\[(.*)\]", marked)


def test_verb_and_source():
    found = attribution_of(["Police", "alleged", "that", "it", "sank"], load_lexicon("en"))
    assert (found.verb, found.source) == ("alleged", ["Police"])
