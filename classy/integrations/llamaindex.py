"""A LlamaIndex node postprocessor. Needs the extra `llamaindex`."""

from llama_index.core.postprocessor.types import BaseNodePostprocessor
from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle

from classy.integrations.excerpts import Excerpter


class ClassyPostprocessor(Excerpter, BaseNodePostprocessor):
    """Keeps the sentences that answer the query."""

    @classmethod
    def class_name(cls) -> str:
        return "ClassyPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        texts = [each.node.get_content(MetadataMode.NONE) for each in nodes]
        kept = self.excerpts(texts, query_bundle.query_str if query_bundle else None)
        return [_with_text(nodes[place], text) for place, text in kept.items()]


def _with_text(scored: NodeWithScore, text: str) -> NodeWithScore:
    # The index may hold the node itself.
    node = scored.node.model_copy(deep=True)
    node.set_content(text)
    return NodeWithScore(node=node, score=scored.score)
