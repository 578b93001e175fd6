import ast
import inspect
import re
import subprocess
import sys
from pathlib import Path

import classy
from classy.api.summarize import Options

ROOT = Path(__file__).parents[2]


def test_editors_see_each_name_that_loads_and_from_the_same_place():
    tree = ast.parse(Path(classy.__file__).read_text("utf-8"))
    (guarded,) = (node for node in tree.body if isinstance(node, ast.If))
    static = {name.name: line.module for line in guarded.body for name in line.names if line.module != "classy"}
    assert static == {name: f"classy.{home}" for name, home in classy._HOMES.items()}
    assert all(getattr(classy, name) for name in static)


def test_the_typed_keywords_are_those_of_a_collection():
    parameters = inspect.signature(classy.Collection.summarize).parameters.values()
    assert set(Options.__annotations__) == {each.name for each in parameters if each.kind is each.KEYWORD_ONLY}


def test_mypy_knows_the_types_and_catches_slips(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import classy\n"
        "reveal_type(classy.summarize(['A text.']).sentences[0].start)\n"
        "classy.summarise(['A text.'])\n"
        "classy.summarize(['A text.'], explain='yes')\n"
    )
    checked = subprocess.run([sys.executable, "-m", "mypy", program], cwd=ROOT, capture_output=True, text=True)
    findings = dict(re.findall(r"program.py:(\d): (.*)", checked.stdout))
    assert 'int"' in findings["2"] and "no attribute" in findings["3"] and "explain" in findings["4"]


def test_all_that_the_manual_names_works_after_importing_classy():
    pages = "\n".join(path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    names = sorted(set(re.findall(r"(?<![/\w.-])(?<!from )classy(?:\.[A-Za-z_]+)+", pages)) - {"classy.json"})
    assert "classy.render.summary.render" in names
    subprocess.run([sys.executable, "-c", "\n".join(["import classy", *names])], check=True)
