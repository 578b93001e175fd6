"""Settings as versioned JSON files."""

import json
from collections.abc import Callable
from dataclasses import fields
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from classy.errors import ClassyError
from classy.files import RESOURCES
from classy.numeric.network import Network
from classy.readers import read_text
from classy.settings import ClassySettings, Settings
from classy.summarizers.registry import METHODS, Method, method_named

FORMAT = "classy-weights"
VERSION = 1

T = TypeVar("T")
Weights = str | PathLike[str] | Settings | None


def method_for(method: str | Method | None, weights: Weights = None) -> Method:
    """The method given; or else the one that the weights are for; or else the default."""
    if method is not None:
        return method_named(method)
    if weights is None:
        return METHODS["classy"]
    if isinstance(weights, Settings):
        return next((each for each in METHODS.values() if each.settings_class is type(weights)), METHODS["classy"])
    return _read(Path(weights), lambda stored: method_named(stored["method"]))


def untuned_settings(method: str | Method) -> Settings:
    """The method's published settings."""
    record = method_named(method)
    return record.settings_class(**_implied(record))


def load_settings(method: str | Method, weights: Weights = None) -> Settings:
    """The settings for `method`: those given, those in a weights file, or else the shipped ones."""
    record = method_named(method)
    if weights is None:
        return _shipped(record.name) if METHODS.get(record.name) == record else untuned_settings(record)
    if not record.family:
        raise ClassyError(f"the method {record.name} takes no weights")
    if not isinstance(weights, Settings):
        return _read(Path(weights), partial(_parsed, method=record))
    if not isinstance(weights, record.settings_class):
        raise ClassyError(f"the method {record.name} takes {record.settings_class.__name__}")
    return weights


def _implied(method: Method) -> dict[str, Any]:
    """What the method itself decides, where a file does not say."""
    return {"bold_trim": method.trimming == "bold"} if method.settings_class is ClassySettings else {}


@cache
def _shipped(name: str) -> Settings:
    path = RESOURCES / "weights" / f"{METHODS[name].family}.json"
    return load_settings(name, path) if path.exists() else untuned_settings(name)


def _read(path: Path, parse: Callable[[dict[str, Any]], T]) -> T:
    text = read_text(path)
    try:
        stored = json.loads(text)
        if not isinstance(stored, dict) or stored.get("format") != FORMAT:
            raise ClassyError("not a weights file; classy tune writes one")
        if stored["version"] != VERSION:
            raise ClassyError(f"weights format version {stored['version']!r} is unknown; this release reads {VERSION}")
        return parse(stored)
    except ClassyError as error:
        raise ClassyError(f"{path}: {error}") from error
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ClassyError(f"{path}: damaged weights file: {cause}; write it again with classy tune") from error


def _parsed(stored: dict[str, Any], method: Method) -> Settings:
    if stored["method"] != method.family:
        raise ClassyError(f"these weights are for the method {stored['method']}, not {method.name}")
    kind = method.settings_class
    defaults = {setting.name: setting.default for setting in fields(kind)}
    values = dict(stored["settings"].items())
    for name, value in values.items():
        if name not in defaults:
            raise ClassyError(f"the setting {name!r} is unknown")
        if defaults[name] is None and value is not None:
            layers = (np.array(value[layer], np.float32) for layer in ("hidden", "hidden_bias", "output"))
            values[name] = Network(tuple(value["features"]), *layers, float(value["output_bias"]))  # type: ignore[call-arg, arg-type]
    return kind(**_implied(method) | values)


def weights_json(method: str | Method, settings: Settings) -> str:
    """The content of a weights file: a line for each setting."""

    def plain(value: Any) -> Any:
        # Through str, a float32 keeps its shortest exact spelling.
        return value.astype(str).astype(float).tolist() if isinstance(value, np.ndarray) else vars(value)

    header = json.dumps({"format": FORMAT, "version": VERSION, "method": method_named(method).family})[:-1]
    lines = [f"  {json.dumps(name)}: {json.dumps(value, default=plain)}" for name, value in vars(settings).items()]
    return header + ', "settings": {\n' + ",\n".join(lines) + "\n}}\n"
