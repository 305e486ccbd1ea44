PYTHON ?= python3
BIN := .venv/bin
# Where outside data lies. `make eval` and `make bench` say so when a part is absent.
DATA ?= ../shared/data
MANUALS ?= /usr/share/doc
JUDGE ?= embedded
ONLY ?=

.PHONY: install demo test eval bench docs constraints

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[dev]"
	$(BIN)/python -m compileall -q aida
	touch $@

demo: install
	$(BIN)/aida demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

eval bench: install
	$(BIN)/python -m compileall -q aida
	$(BIN)/python -m evals $@ --data "$(DATA)" --manuals "$(MANUALS)" --judge $(JUDGE) $(ONLY)

docs: install
	$(BIN)/python scripts/write_reference.py

constraints:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt
