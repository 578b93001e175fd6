"""The bundled stories, each told over two days, with questions to try."""

from typing import NamedTuple

from classy.files import EXAMPLES
from classy.readers import load_documents
from classy.web.shelf import File, files_of


class SampleStory(NamedTuple):
    folder: str
    questions: tuple[str, ...]
    # The suggestion that marks the first day as read, and that day's folder.
    update: str
    first_day: str

    def files(self) -> list[File]:
        return files_of(load_documents(EXAMPLES / self.folder))


BY_LANGUAGE = {
    "en": SampleStory(
        "flood",
        ("Were there cracks in the wall?", "Is the tap water safe?", "What damage did the flood do?"),
        "What is new on day 2?",
        "day1/",
    ),
    "nl": SampleStory(
        "nl",
        ("Wat is er in Elzerveen gebeurd?", "Hoeveel bewoners zijn geëvacueerd?"),
        "Wat is nieuw op dag 2?",
        "dag1/",
    ),
}
