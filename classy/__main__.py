import sys

from classy.cli.process import run

sys.exit(run())
