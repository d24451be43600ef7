# Both commands set up all they need in .venv. Choose an interpreter with PYTHON=...
VENV := .venv
PY := $(VENV)/bin/python
INSTALL := $(PY) -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
# One more than there are cores, since many tests spend their time waiting.
WORKERS ?= $(shell $(PY) -c 'import os; print(os.cpu_count() + 1)')

.PHONY: run test quick lint lint-page chaos bench constraints

run: $(VENV)/.run
	@exec $(PY) -c 'from bot.cli import run_or_demo; raise SystemExit(run_or_demo())'

test: $(VENV)/.dev
	$(PY) -m pytest --numprocesses $(WORKERS) --dist worksteal $(ARGS)

quick: $(VENV)/.dev
	$(PY) -m pytest --numprocesses $(WORKERS) --dist worksteal -m 'quick or not slow' $(ARGS)

chaos: $(VENV)/.dev
	$(PY) -m benchmarks.chaos $(ARGS)

bench: $(VENV)/.dev
	$(PY) -m benchmarks.bench $(ARGS)

lint: $(VENV)/.dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

# The demo's scripts and styles. Needs Node.js.
lint-page:
	npx --yes @biomejs/biome@2.3.8 ci --error-on-warnings

# Pin what pyproject.toml asks for. Needs uv; ARGS=--upgrade moves the pins forward.
constraints:
	uv pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--quiet --no-annotate --custom-compile-command 'make constraints' -o constraints.txt $(ARGS)

$(VENV)/.made:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) || { echo "Python 3.11 or later is needed." >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Can't make $(VENV). On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }
	@touch $@

$(VENV)/.run: pyproject.toml constraints.txt $(VENV)/.made
	@echo "Installing the bot into $(VENV) ..."
	@$(INSTALL) --editable '.[demo]'
	@touch $@

$(VENV)/.dev: $(VENV)/.run
	@echo "Installing the test tools into $(VENV) ..."
	@$(INSTALL) 'pip>=25.1'
	@$(INSTALL) --group dev --editable '.[postgres]'
	@touch $@
