PYTHON3 ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTHON := $(BIN)/python
PLAYABLE := $(VENV)/.playable
READY := $(VENV)/.ready
INSTALL := $(PYTHON) -m pip install --quiet --disable-pip-version-check --editable
# A 32-bit Python on a 64-bit kernel, as on many a Raspberry Pi, passes for one that numba serves.
NEVER_BUILD := --only-binary numba,llvmlite

.PHONY: run test test-peer test-install lint record

run: $(PLAYABLE)
	@$(PYTHON) -m beebpoker $(ARGS)

test: $(READY)
	$(PYTHON) -m pytest -q -n auto --dist worksteal

# Live checks against Acorn's firmware. Needs Node and npm.
test-peer: $(READY)
	$(PYTHON) -c "from tests.peer.modelb import jsbeeb_folder; jsbeeb_folder()"
	$(PYTHON) -m pytest -q -n auto --dist worksteal tests/peer

# Installs the wheel, the git URL and the folder into clean environments, and plays in each.
test-install: $(READY)
	$(PYTHON) -m pytest -q -n auto --dist worksteal tests/install

record: $(READY)
	$(PYTHON) -m tests.peer.record

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

$(PLAYABLE): pyproject.toml
	@$(PYTHON3) -c "import sys; sys.exit(None if sys.version_info >= (3, 11) else 'beebpoker needs Python 3.11 or later: try make PYTHON3=python3.12')"
	@echo "Setting up $(VENV); this happens only once."
	@$(PYTHON3) -m venv $(VENV)
	@$(INSTALL) ".[fast]" $(NEVER_BUILD) 2>/dev/null || \
	  { $(INSTALL) . && echo "numba could not be installed, so the slower py65 will play."; }
	@touch $@

$(READY): $(PLAYABLE)
	$(INSTALL) ".[dev]"
	@touch $@

include $(wildcard make/*.mk)
