"""Write the English word vectors: resources/en/vectors.npy and vectors_stems.npy.

    pip install sentence-transformers
    python training/vectors.py

Each common word goes alone through several sentence encoders, whose errors partly cancel, and a stem takes the mean
of its words. Whitening then takes out what all words have in common, so that a cosine shows meaning. It takes ten
minutes on a CPU with bfloat16. resources/en/vectors_notice.txt credits the sources.
"""

import numpy as np
import wordfreq

from classy.files import RESOURCES
from classy.language import load_language
from classy.language.tokens import stems_of

MODELS = ("all-mpnet-base-v2", "all-MiniLM-L12-v2", "all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2")
# Together these keep the files under 8 MB.
WORDS = 80_000
DIMENSIONS = 144
WIDTH = 15


def common_words() -> dict[str, str]:
    """Each with its stem."""
    english = load_language("en")
    words = [word for word in wordfreq.top_n_list("en", WORDS, "large") if word.isascii() and word.isalpha()]
    words = [word for word in words if len(word) > 1 and word not in english.stop_words]
    return {word: stem for word, stem in zip(words, stems_of(words, english), strict=True) if len(stem) < WIDTH}


def encoded(words: list[str], name: str) -> np.ndarray:
    import torch
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(f"sentence-transformers/{name}").to(torch.bfloat16)
    return model.encode(words, batch_size=256, normalize_embeddings=True).astype(np.float32)


def write_table(words: dict[str, str], encodings: np.ndarray) -> None:
    stems, owners = np.unique(list(words.values()), return_inverse=True)
    shares = np.array([wordfreq.get_frequency_dict("en", "large")[word] for word in words], np.float32)
    vectors = np.zeros((len(stems), encodings.shape[1]), np.float32)
    np.add.at(vectors, owners, encodings * np.sqrt(shares)[:, None])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)

    weights = np.sqrt(np.bincount(owners, shares)).astype(np.float32)
    vectors -= np.average(vectors, 0, weights)
    variances, axes = np.linalg.eigh((vectors.T * weights) @ vectors)
    vectors = vectors @ (axes[:, -DIMENSIONS:] / np.sqrt(variances[-DIMENSIONS:]))
    vectors *= 127 / np.abs(vectors).max(1, keepdims=True)
    np.save(RESOURCES / "en" / "vectors.npy", np.rint(vectors).astype(np.int8))
    np.save(RESOURCES / "en" / "vectors_stems.npy", stems.astype(f"S{WIDTH}"))


if __name__ == "__main__":
    listed = common_words()
    write_table(listed, np.hstack([encoded(list(listed), name) for name in MODELS]))
