PYTHON ?= python3
BIN := .venv/bin
# Where outside data lies. `make eval` and `make bench` say so when a part is absent.
DATA ?= ../shared/data
MANUALS ?= /usr/share/doc
JUDGE ?= embedded
# With JUDGE=assistant, the tasks are left here, and their verdicts read from here.
WORK ?= eval-work
# Further bases with labelled conflicts, and the folder of the git clones whose commits are replayed.
BASES ?=
CLONES ?= clones
ONLY ?=

.PHONY: install demo test eval bench docs constraints lowest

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
	$(BIN)/python -m evals $@ --data "$(DATA)" --manuals "$(MANUALS)" --clones "$(CLONES)" $(BASES:%=--base %) \
	    --judge $(JUDGE) --work "$(WORK)" $(ONLY)

docs: install
	$(BIN)/python scripts/write_reference.py

# Older Macs have no wheel of the pinned onnxruntime and cryptography, and soupsieve wants Python 3.11.5: pip chooses there.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable | sed -E \
	    -e '/^(onnxruntime|cryptography)==/s/$$/; sys_platform != "darwin"/' \
	    -e '/^soupsieve==/s/$$/; python_full_version >= "3.11.5"/' > constraints.txt

# The demo, on the lowest versions that pyproject.toml allows.
lowest:
	work=$$(mktemp -d) && trap 'rm -rf "$$work"' EXIT && $(PYTHON) -m venv "$$work" && "$$work/bin/pip" install --quiet uv && \
	"$$work/bin/uv" pip install --quiet --python "$$work/bin/python" --resolution lowest-direct . && \
	"$$work/bin/aida" demo "$$work/demo"
