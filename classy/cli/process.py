"""The command as a process of its own, which may do for a quick start what a library must not do to its host."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader, find_spec, module_from_spec
from types import ModuleType

from classy.cli import main

# SciPy imports every part of NumPy by name. These take a quarter of a short run, which uses none of them.
_IDLE_PARTS = ("f2py", "testing")
# Most objects made at the start live to the end, so looking for garbage among them is wasted.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def run() -> int:
    # Our matrices are small: starting threads for them costs more than it gains.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.meta_path.insert(0, _BeforeScipy())
    status = main()
    gc.freeze()
    return status


class _BeforeScipy:
    """Finds nothing. When SciPy is about to load, it makes NumPy's idle parts load on first use."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name == "scipy":
            import numpy

            for part in _IDLE_PARTS:
                if f"numpy.{part}" not in sys.modules and (spec := find_spec(f"numpy.{part}")) and spec.loader:
                    spec.loader = LazyLoader(spec.loader)
                    sys.modules[spec.name] = vars(numpy)[part] = module = module_from_spec(spec)
                    spec.loader.exec_module(module)
        return None
