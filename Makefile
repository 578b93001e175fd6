# Each target sets up its own virtual environment.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# For `weights`, `quality` and `bench`: task files with human summaries. docs/quality.md names ours.
TASKS ?=

.PHONY: example test lint dev weights quality bench

example: $(VENV)/.base
	$(BIN)/classy summarize examples/flood/day1 --query "What damage did the flood do?" --words 60
	$(BIN)/classy summarize examples/flood/day2 --known examples/flood/day1 --words 60

test: dev
	$(BIN)/pytest -q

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

bench: $(VENV)/.bench
	$(BIN)/python benchmarks/speed.py $(TASKS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
