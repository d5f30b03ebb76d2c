PYTHON3 ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTHON := $(BIN)/python
READY := $(VENV)/.ready

.PHONY: run test test-peer lint record

run: $(READY)
	@$(PYTHON) -m beebpoker $(ARGS)

test: $(READY)
	$(PYTHON) -m pytest -q -n auto --dist worksteal

# Live checks against Acorn's firmware. Needs Node and npm.
test-peer: $(READY)
	$(PYTHON) -c "from tests.peer.modelb import jsbeeb_folder; jsbeeb_folder()"
	$(PYTHON) -m pytest -q -n auto --dist worksteal tests/peer

record: $(READY)
	$(PYTHON) -m tests.peer.record

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(READY): pyproject.toml
	@$(PYTHON3) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'beebpoker needs Python 3.11 or later: try make PYTHON3=python3.12')"
	$(PYTHON3) -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --editable ".[fast,dev]"
	@touch $@

include $(wildcard make/*.mk)
