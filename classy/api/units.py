"""The content units that documents share."""

import logging
from collections.abc import Mapping

from classy.errors import ClassyError
from classy.language import hint_language, load_language
from classy.model import Use
from classy.readers import Sources, load_documents
from classy.redundancy.results import ContentUnits, Passage, Unit, passage
from classy.redundancy.units import MOST_WORDS, find_units
from classy.text.segment import segment

_TERMS_SHOWN = 8


def units(
    documents: Sources,
    *,
    count: int | None = None,
    seed: int = 0,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    progress: bool = False,
) -> ContentUnits:
    """The units, those in the most documents first. LDA looks for `count` of them, and may leave some empty."""
    served = load_language(language)
    loaded = load_documents(documents, columns, encoding=encoding)
    if (words := sum(len(document.text.split()) for document in loaded)) > MOST_WORDS:
        raise ClassyError(f"the input has {words:,} words, and units takes at most {MOST_WORDS:,}: give it one story")
    hint_language(loaded, language)
    split = [(document, one) for document in loaded for one in segment(document, served) if one.use != Use.IGNORE]
    sentences = tuple(passage(document, sentence) for document, sentence in split)
    model = find_units([sentence.text for _, sentence in split], served, count, seed, progress=progress)
    holders: list[list[Passage]] = [[] for _ in model.stems]
    for sentence, held in zip(sentences, model.units_of, strict=True):
        for unit in held:
            holders[unit].append(sentence)
    found = [
        Unit(tuple(model.spellings[stem] for stem, _ in stems.most_common(_TERMS_SHOWN)), tuple(passages))
        for stems, passages in zip(model.stems, holders, strict=True)
    ]
    if not found:
        logging.getLogger("classy").warning("no content units: the text has too few words other than stop words")
    order = sorted(range(len(found)), key=lambda at: (-len({one.document for one in holders[at]}), -len(holders[at])))
    return ContentUnits(
        tuple(found[at] for at in order),
        tuple(model.spellings.values()),
        sentences,
        model.topic_matrix()[:, order],
        model.sentence_matrix()[order],
    )
