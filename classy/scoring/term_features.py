"""What the term model sees: where a term occurs, and what its words are like."""

import numpy as np

from classy.numeric.arrays import Floats, Ints
from classy.scoring.evidence import Evidence
from classy.scoring.sentence_features import Features, task_features
from classy.text.word_classes import class_stems

# Kinds of word that writers of summaries use more, or less, than their sources do.
_WORD_CLASSES = ("article", "preposition", "auxiliary", "personal", "pronoun", "speech", "day")


def term_features(evidence: Evidence, relevance: Floats, terms: Ints) -> Features:
    """Features of `terms`, given each row's `relevance` by the sentence model."""
    analysis = evidence.analysis
    documents, stems = len(analysis.documents), len(analysis.stems)
    relevance = relevance / relevance.max()
    leads = analysis.selectable & (analysis.position == 0)
    groups = {
        "all": np.ones(len(relevance)),
        "relevant": relevance**2,
        "most_relevant": relevance**5,
        "early": 1 / (1 + analysis.position),
        "query": analysis.content @ (evidence.in_question * evidence.rarity),
        "leads": leads,
        "titles": analysis.is_title,
        "quoted": analysis.is_quoted,
    }
    row_weights = np.array(list(groups.values()), np.float32).T
    totals = analysis.matrix.T @ row_weights
    sums = dict(zip(groups, totals[terms].T, strict=True))
    sizes = dict(zip(groups, np.maximum(row_weights.sum(0), 1e-9), strict=True))
    # Counts are scaled down to those of a collection of the size seen in training.
    shrink = min(1, 1500 / len(relevance))

    def share(counts: Floats, group: str) -> Floats:
        return np.log(counts / sizes[group] + 1e-3)

    asked = np.zeros(analysis.term_count, bool)
    asked[analysis.terms_in([evidence.request.title, evidence.request.query]).indices] = True
    first, last = (each[terms] for each in analysis.term_stems)
    in_documents = analysis.document_counts[terms]
    word_rows = totals[:stems, 0]
    features = task_features(evidence) | {
        "budget": np.log(np.clip(evidence.request.words, 100, 250)),
        "focus": np.log(np.clip(sizes["relevant"], 5, 300)),
        "pair": terms >= stems,
        "asked": asked[terms],
        "sentences": np.log1p(sums["all"] * shrink),
        "once": sums["all"] == 1,
        "document_share": in_documents / documents,
        "document_count": np.log(np.maximum(in_documents * min(1, 25 / documents), 1)),
        **{f"share_of_{group}": share(sums[group], group) for group in ("relevant", "most_relevant", "early", "query")},
        "share_of_leads": np.sqrt(sums["leads"] / sizes["leads"]),
        "share_of_titles": np.sqrt(sums["titles"] / sizes["titles"]),
        **{f"mean_{group}": sums[group] / sums["all"] for group in ("relevant", "early", "quoted")},
        "follows_first": np.log(sums["all"] / word_rows[first]).clip(-7),
        "precedes_last": np.log(sums["all"] / word_rows[last]).clip(-7),
    }
    in_speech = totals[:stems, list(groups).index("quoted")]
    words: Features = {
        "signature": np.log1p(evidence.signature * shrink),
        "background": np.log(analysis.background_shares),
        "stop": analysis.is_stop,
        "name": analysis.is_name,
        "number": ~analysis.is_alphabetic,
        "letters": np.log(analysis.stem_lengths.clip(max=12)),
        "query": np.where(evidence.in_question, 1, 0.3) * evidence.in_query,
        "title": evidence.in_title,
        "document_share": analysis.document_counts[:stems] / documents,
        "relevant": share(totals[:stems, list(groups).index("most_relevant")], "most_relevant"),
        "share": share(word_rows, "all"),
        "quoted": (in_speech + sizes["quoted"] / sizes["all"]) / (word_rows + 1),
        **{name: analysis.among(class_stems(analysis.language.code, name)) for name in _WORD_CLASSES},
    }
    for name, values in words.items():
        features[f"first_{name}"], features[f"last_{name}"] = values[first], values[last]
    return features
