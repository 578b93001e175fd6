"""The choices of `dedupe`, apart from its code so that `--help` loads no NumPy. The first of each is the default."""

ALIGNMENTS = ("words", "trees")
WEIGHTS = ("length", "rank", "centrality")
