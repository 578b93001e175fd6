"""Removing sentences without losing a fact, after Thadani and McKeown (2008).

The talk covers the concepts themselves, and so takes "Smith sued Jones" for "Jones sued Smith". Here the graph says
which sentences to compare, and what must be covered is their claims.
"""

from collections.abc import Collection, Sequence

from classy.errors import check_choice
from classy.language import Language
from classy.model import Document
from classy.numeric.set_cover import exact_cover, greedy_cover, indispensable
from classy.progress import tracked
from classy.redundancy.choices import WEIGHTS
from classy.redundancy.claims import Claim
from classy.redundancy.concepts import ConceptGraph, concept_graph
from classy.redundancy.lexicon import load_lexicon
from classy.redundancy.results import Chunk, Concept, Deduplication, Passage, Removed, passage
from classy.redundancy.statements import Statement, StatementReader
from classy.text.segment import segment

# Without it, the two halves of a sentence would be cheaper than the whole, by an "and".
_WORDS_A_SENTENCE = 2


def deduplicate(
    documents: Sequence[Document], language: Language, *, alignment: str, weight: str, exact: bool, progress: bool
) -> Deduplication:
    check_choice("weight", weight, WEIGHTS)
    passages, statements = _read(documents, language, progress)
    # Sentences with the same claims are one node of the graph, so repetitive text costs little.
    numbers: dict[frozenset[Claim], int] = {}
    node_of = [numbers.setdefault(frozenset(statement.claims), len(numbers)) for statement in statements]
    firsts = sorted({node: row for row, node in reversed(list(enumerate(node_of)))}.values())
    texts, nodes = [passages[row].text for row in firsts], [statements[row] for row in firsts]
    graph = concept_graph(texts, language, alignment, progress=progress)

    strongest = _strongest_claims(nodes, graph)
    elements = {claim: number for number, claim in enumerate(dict.fromkeys(strongest.values()))}
    sets = [frozenset(elements[claim] for claim in node.claims if claim in elements) for node in nodes]

    def rows_for(chosen: Collection[int]) -> list[int]:
        return _with_antecedents(set(chosen), node_of, firsts, passages, statements)

    given = {node_of[row] for row in rows_for(indispensable(sets))}
    kept = rows_for((exact_cover if exact else greedy_cover)(sets, _costs(weight, texts, graph), given))

    stated_by = {claim: passages[row] for row in reversed(kept) for claim in statements[row].claims}
    removed = []
    for row in sorted(set(range(len(passages))).difference(kept)):
        claims = statements[row].claims.items()
        chunks = tuple(Chunk(text, stated_by.get(claim) or stated_by[strongest[claim]]) for claim, text in claims)
        removed.append(Removed(**vars(passages[row]), chunks=chunks))
    concepts = [
        Concept(tuple(one.text for one in nuggets), tuple(passages[firsts[one.sentence]] for one in nuggets))
        for nuggets in graph.concepts
    ]
    return Deduplication(tuple(passages[row] for row in kept), tuple(removed), tuple(concepts))


def _read(documents: Sequence[Document], language: Language, progress: bool) -> tuple[list[Passage], list[Statement]]:
    """Every sentence: what a summary would skip as a byline or a footer may be a fact."""
    reader = StatementReader(load_lexicon(language.code))
    passages: list[Passage] = []
    statements: list[Statement] = []
    for document in tracked(documents, "reading", show=progress):
        sentences = [sentence for sentence in segment(document, language) if sentence.text]
        passages += [passage(document, sentence) for sentence in sentences]
        statements += reader.read(document, sentences)
    return passages, statements


def _costs(weight: str, texts: Sequence[str], graph: ConceptGraph) -> list[float]:
    """What it costs to keep each sentence. A central one shares many concepts with many others."""
    if weight == "length":
        return [len(text.split()) + _WORDS_A_SENTENCE for text in texts]
    if weight == "rank":
        return [1 + rank / len(texts) for rank in range(len(texts))]
    return [1 / (1 + sum(len(graph.concepts[concept]) - 1 for concept in held)) for held in graph.concepts_of]


def _strongest_claims(nodes: Sequence[Statement], graph: ConceptGraph) -> dict[Claim, Claim]:
    """For each claim, the fullest claim of an aligned sentence that states it; or itself."""
    fuller: dict[Claim, Claim] = {}
    for node, partners in zip(nodes, graph.partners, strict=True):
        others = [claim for partner in partners for claim in nodes[partner].claims]
        for claim in node.claims:
            if found := next((other for other in others if _says_more(other, claim, node.event)), None):
                fuller[claim] = found
    strongest = {claim: claim for node in nodes for claim in node.claims}
    for claim in fuller:
        while strongest[claim] in fuller:
            strongest[claim] = fuller[strongest[claim]]
    return strongest


def _says_more(other: Claim, claim: Claim, event: Claim | None) -> bool:
    if event is None:
        return other.details > claim.details and other[:2] == claim[:2]
    if other[:2] != event[:2] or not other.details >= claim.details:
        return False
    # It is the same event only if no role is filled in two ways.
    details = other.details | event.details
    return len({role for role, _, _ in details}) == len(details)


def _with_antecedents(
    chosen: set[int],
    node_of: Sequence[int],
    firsts: Sequence[int],
    passages: Sequence[Passage],
    statements: Sequence[Statement],
) -> list[int]:
    """A sentence for each chosen node, and each sentence that a kept pronoun leans on. The last serve for the first."""
    rows: list[int] = []
    served = set()
    leaning = None  # the document of a kept sentence that waits for its antecedent
    for row in reversed(range(len(node_of))):
        node = node_of[row]
        is_antecedent = leaning == passages[row].document and not statements[row].is_debris
        if is_antecedent or (node in chosen and row == firsts[node] and node not in served):
            rows.append(row)
            served.add(node)
            if not statements[row].is_debris:
                leaning = passages[row].document if statements[row].leans else None
    return rows[::-1]
