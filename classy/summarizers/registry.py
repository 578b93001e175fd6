"""The methods on offer. Their code loads on first use, so that `--help` needs no NumPy."""

from typing import NamedTuple

from classy.errors import check_choice


class Method(NamedTuple):
    """`function` lies in classy.summarizers. Methods of one `family` share weights; "" means that there are none."""

    function: str
    family: str


METHODS = {
    "classy": Method("classy.select", "classy"),
    "classy-2010": Method("classy.select", "classy-2010"),
    "mead": Method("mead.cosine", "mead"),
    "mead-mmr": Method("mead.mmr", "mead"),
    "mead-novelty": Method("mead.novelty", "mead"),
    "mead-aligner": Method("mead.aligner", "mead"),
    "lead": Method("baselines.lead", ""),
    "random": Method("baselines.random", ""),
}


def method_named(name: str) -> Method:
    check_choice("method", name, METHODS)
    return METHODS[name]
