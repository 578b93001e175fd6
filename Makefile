# Each target sets up its own virtual environment.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# For `weights`, `quality` and `bench`: task files with human summaries. docs/quality.md names ours.
TASKS ?=

# For `serve`: files or folders to start with.
PATHS ?=
# For `bench`: a git revision to measure beside this checkout.
BASELINE ?=

.PHONY: example serve test lowest lint dev weights quality bench

example: $(VENV)/.base
	$(BIN)/classy summarize examples/mixed --query "What was the death toll?"
	$(BIN)/classy summarize examples/mixed --query "Who won the election?"
	$(BIN)/classy summarize examples/flood/day2 --known examples/flood/day1 --words 20

serve: $(VENV)/.web
	$(BIN)/classy serve $(PATHS)

test: dev
	$(BIN)/pytest -q

# The tests that need no extra, on the oldest release of each required library that pyproject.toml allows.
NEED_EXTRAS := web integrations test_manual.py api/test_exports.py
lowest:
	$(PYTHON) -m venv --clear $(VENV)-lowest
	sed -n '/^dependencies = /,/^]/s/^ *"\(.*\)>=\(.*\)",/\1==\2/p' pyproject.toml > $(VENV)-lowest/pins.txt
	$(VENV)-lowest/bin/python -m pip install --quiet --constraint $(VENV)-lowest/pins.txt --editable . pandas pytest
	$(VENV)-lowest/bin/pytest -q $(addprefix --ignore=tests/,$(NEED_EXTRAS))

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dev: $(VENV)/.dev

weights: $(VENV)/.base
	$(BIN)/python training/weights.py $(TASKS)

quality: $(VENV)/.base
	$(BIN)/python benchmarks/ablation.py $(TASKS)

bench: $(VENV)/.bench $(VENV)-peers $(BASELINE:%=$(VENV)-at-%)
	$(BIN)/python benchmarks/speed.py $(TASKS) --peers $(VENV)-peers $(BASELINE:%=--baseline $(VENV)-at-%)

# Beside SciPy and scikit-learn, sumy's nltk starts twice as slowly.
$(VENV)-peers:
	$(PYTHON) -m venv $@
	$@/bin/python -m pip install --quiet lede numpy sentencex sumy

$(VENV)-at-%:
	$(PYTHON) -m venv $@
	$@/bin/python -m pip install --quiet "git+file://$(CURDIR)@$*"

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev $(VENV)/.bench $(VENV)/.web: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
