"""A LangChain document compressor. Needs the extra `langchain`."""

from collections.abc import Sequence

from langchain_core.callbacks import Callbacks
from langchain_core.documents import BaseDocumentCompressor, Document

from classy.integrations.excerpts import Excerpter


class ClassyCompressor(Excerpter, BaseDocumentCompressor):
    """Keeps the sentences that answer the query."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        kept = self.excerpts([document.page_content for document in documents], query)
        return [documents[place].model_copy(update={"page_content": text}) for place, text in kept.items()]
