import pytest


@pytest.fixture
def retrieved():
    return [
        "The bakery on Mill Street opened a second shop. It sells rye bread and almond cakes to the whole valley.",
        "",
        "The ferry company changed its timetable in May. A ferry ticket to the island costs nine pounds. "
        "The harbour master retired last year after three decades of work.",
    ]
