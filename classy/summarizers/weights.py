"""Settings as versioned JSON files."""

import json
from dataclasses import fields
from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from classy.errors import ClassyError
from classy.files import RESOURCES
from classy.numeric.network import Network
from classy.readers import read_text
from classy.settings import Settings
from classy.summarizers.registry import method_named

FORMAT = "classy-weights"
VERSION = 1

Weights = str | PathLike[str] | Settings | None


def settings_class(method: str) -> type[Settings]:
    """A summarizer's module names the class of its settings as SETTINGS."""
    module = method_named(method).function.partition(".")[0]
    return getattr(import_module(f"classy.summarizers.{module}"), "SETTINGS", Settings)


def load_settings(method: str, weights: Weights = None) -> Settings:
    """The settings for `method`: those given, those in a weights file, or else the shipped ones."""
    if weights is None:
        return _shipped(method)
    if not method_named(method).family:
        raise ClassyError(f"the method {method} takes no weights")
    if not isinstance(weights, Settings):
        return _read(Path(weights), method)
    if not isinstance(weights, settings_class(method)):
        raise ClassyError(f"the method {method} takes {settings_class(method).__name__}")
    return weights


@cache
def _shipped(method: str) -> Settings:
    path = RESOURCES / "weights" / f"{method_named(method).family}.json"
    return _read(path, method) if path.exists() else settings_class(method)()


def _read(path: Path, method: str) -> Settings:
    text = read_text(path)
    try:
        return _parsed(json.loads(text), method)
    except ClassyError as error:
        raise ClassyError(f"{path}: {error}") from error
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ClassyError(f"{path}: damaged weights file: {cause}; write it again with classy tune") from error


def _parsed(stored: Any, method: str) -> Settings:
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise ClassyError("not a weights file; classy tune writes one")
    if stored["version"] != VERSION:
        raise ClassyError(f"weights format version {stored['version']!r} is unknown; this release reads {VERSION}")
    if stored["method"] != method_named(method).family:
        raise ClassyError(f"these weights are for the method {stored['method']}, not {method}")
    kind = settings_class(method)
    defaults = {setting.name: setting.default for setting in fields(kind)}
    values = dict(stored["settings"].items())
    for name, value in values.items():
        if name not in defaults:
            raise ClassyError(f"the setting {name!r} is unknown")
        if defaults[name] is None and value is not None:
            layers = (np.array(value[layer], np.float32) for layer in ("hidden", "hidden_bias", "output"))
            values[name] = Network(tuple(value["features"]), *layers, float(value["output_bias"]))  # type: ignore[call-arg, arg-type]
    if stored["method"] == "classy":
        values.setdefault("bold_trim", False)
    return kind(**values)


def weights_json(method: str, settings: Settings) -> str:
    """The content of a weights file: a line for each setting."""

    def plain(value: Any) -> Any:
        # Through str, a float32 keeps its shortest exact spelling.
        return value.astype(str).astype(float).tolist() if isinstance(value, np.ndarray) else vars(value)

    header = json.dumps({"format": FORMAT, "version": VERSION, "method": method_named(method).family})[:-1]
    lines = [f"  {json.dumps(name)}: {json.dumps(value, default=plain)}" for name, value in vars(settings).items()]
    return header + ', "settings": {\n' + ",\n".join(lines) + "\n}}\n"
