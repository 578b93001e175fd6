import pytest

import classy


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state.db"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "news").mkdir()
    return tmp_path / "news"


@pytest.fixture
def save(folder, state):
    """Saves a file, and tells what following the folder then brings."""

    def write(name, *sentences):
        (folder / name).write_text(" ".join(sentences))
        return classy.follow(folder, state).text.splitlines()

    return write
