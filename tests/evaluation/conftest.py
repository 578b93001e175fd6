import sys
from pathlib import Path

# The benchmarks' measures are tested here, and their scripts import each other by bare name.
sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
