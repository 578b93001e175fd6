"""A sentence encoder in ONNX form, from a folder or a model hub."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from classy.errors import ClassyError
from classy.numeric.arrays import Floats

_TOKENIZER = "tokenizer.json"
# The quickest first.
_GRAPHS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_MOST_TOKENS = 128
_EXAMPLE = "such as Xenova/all-MiniLM-L6-v2"


class Encoder:
    def __init__(self, tokenizer: Path, graph: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        self._session = onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
        editable = Tokenizer.from_file(str(tokenizer))
        editable.padding, editable.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = editable.compile()

    def __call__(self, text: str) -> Floats:
        """A vector of length 1 for each token, or for the whole if the model gives no more.

        One text at a time, since in a quantized model the texts of a batch affect each other's vectors.
        """
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {each.name: given[each.name] for each in self._session.get_inputs()})[0]
        vectors = np.atleast_2d(output[0])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@lru_cache(maxsize=2)
def load_encoder(name: str, graphs: tuple[str, ...] = _GRAPHS) -> Encoder:
    """`name` is a folder or, failing that, a model on the Hugging Face hub, which is downloaded once."""
    try:
        files = _in_folder(Path(name), graphs) if Path(name).is_dir() else _from_hub(name, graphs)
        encoder = Encoder(*files)
        if encoder("a test").shape[1] < 8:
            raise ValueError("it gives scores, not sentence vectors")
    except ImportError as error:
        raise ClassyError(f"--encoder needs {error.name}: install classy-summarizer[encoder]") from error
    except ClassyError:
        raise
    except Exception as error:  # onnxruntime and tokenizers raise plain Exception.
        cause = str(error).strip().partition("\n")[0]
        raise ClassyError(f"encoder {name}: cannot be loaded: {cause}") from error
    return encoder


def _in_folder(folder: Path, graphs: Sequence[str]) -> tuple[Path, Path]:
    found = [folder / graph for graph in graphs if (folder / graph).is_file()]
    if not found or not (folder / _TOKENIZER).is_file():
        raise ClassyError(f"encoder {folder}: the folder must hold {_TOKENIZER} and model.onnx or onnx/model.onnx")
    return folder / _TOKENIZER, found[0]


def _from_hub(name: str, graphs: Sequence[str]) -> tuple[Path, Path]:
    import huggingface_hub as hub

    try:
        # A model that has been fetched once needs no network.
        cached = [hub.try_to_load_from_cache(name, file) for file in (_TOKENIZER, *graphs)]
        found = [Path(path) for path in cached if isinstance(path, str)]
        if isinstance(cached[0], str) and len(found) > 1:
            return found[0], found[1]
        files = hub.list_repo_files(name)
    except Exception as error:  # Its errors, and those of its HTTP client, share no base.
        raise ClassyError(
            f"encoder {name}: not a folder, and the model hub does not have it or cannot be reached; "
            f"name a sentence encoder {_EXAMPLE}"
        ) from error
    graph = next((graph for graph in graphs if graph in files), None)
    if graph is None or _TOKENIZER not in files:
        raise ClassyError(f"encoder {name}: it has no ONNX model with a {_TOKENIZER}; name one that has, {_EXAMPLE}")
    return Path(hub.hf_hub_download(name, _TOKENIZER)), Path(hub.hf_hub_download(name, graph))
