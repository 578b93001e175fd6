from importlib.util import find_spec

import pytest

from classy.errors import ClassyError
from classy.redundancy.wordnet import load_wordnet


@pytest.fixture
def wordnet(require):
    def load(code):
        try:
            return load_wordnet(code)
        except ClassyError:
            return require(False, f"WordNet ({code})")

    return load


@pytest.fixture(params=["words", "trees"])
def alignment(request, require):
    if request.param == "trees":
        require(find_spec("en_core_web_sm"), "spaCy's English model")
    return request.param
