"""Write the English word vectors: resources/en/vectors.npy and vectors_stems.npy.

    python training/vectors.py

Each common word goes through a sentence encoder alone, and a stem takes the mean of its words. Whitening then takes
out what all words have in common, so that a cosine shows meaning. It needs the extra [encoder] and a minute of CPU.
resources/en/vectors_notice.txt credits the sources.
"""

import numpy as np
import wordfreq

from classy.files import RESOURCES
from classy.language import load_language
from classy.language.encoder import load_encoder
from classy.language.tokens import stems_of

MODEL = "Xenova/all-MiniLM-L6-v2"
# Together these keep the files under 8 MB.
WORDS = 80_000
DIMENSIONS = 144
WIDTH = 15

if __name__ == "__main__":
    english, shares = load_language("en"), wordfreq.get_frequency_dict("en", "large")
    words = [word for word in wordfreq.top_n_list("en", WORDS, "large") if word.isascii() and word.isalpha()]
    words = [word for word in words if len(word) > 1 and word not in english.stop_words]
    words = [word for word, stem in zip(words, stems_of(words, english), strict=True) if len(stem) < WIDTH]
    stems, owners = np.unique(stems_of(words, english), return_inverse=True)
    counts = np.array([shares[word] for word in words])

    encoded = load_encoder(MODEL, ("onnx/model.onnx",))(words, batch=256)
    vectors = np.zeros((len(stems), encoded.shape[1]))
    np.add.at(vectors, owners, encoded * np.sqrt(counts)[:, None])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)

    weights = np.sqrt(np.bincount(owners, counts))
    vectors -= np.average(vectors, 0, weights)
    variances, axes = np.linalg.eigh((vectors.T * weights) @ vectors)
    vectors = vectors @ (axes / np.sqrt(variances.clip(1e-12)))[:, : -DIMENSIONS - 1 : -1]
    vectors *= 127 / np.abs(vectors).max(1, keepdims=True)
    np.save(RESOURCES / "en" / "vectors.npy", np.rint(vectors).astype(np.int8))
    np.save(RESOURCES / "en" / "vectors_stems.npy", stems.astype(f"S{WIDTH}"))
