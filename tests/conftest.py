import os
from typing import NamedTuple

import pytest

from classy.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys):
    """Runs the command line in this process."""

    def run(*words):
        status = main([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def require():
    """Skips a test whose browser or model is not installed. CI installs them all, so there it fails."""

    def check(present, what):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")

    return check
