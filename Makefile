# Every target sets up .venv itself. BACKEND=paddle installs and runs that backend alone.
PYTHON ?= python3
BACKEND ?=
# More workers than cores, because some frameworks sleep for seconds after an error.
JOBS ?= 4
BIN := .venv/bin
EXTRA := $(or $(BACKEND),all)
ONLY := $(if $(BACKEND),--backend $(BACKEND))
RUN := reports/runs/latest

export ORT_DISABLE_TELEMETRY := 1
export OPENVINO_TELEMETRY_OPTOUT := 1

.PHONY: install report test lint bench

install: .venv/installed-$(EXTRA)

.venv/installed-%: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[$*,dev]"
	$(BIN)/python -m compileall -q harness adapters
	touch $@

# Failing cells (pytest's status 1) are what a report is for. Any other status stops it.
report: install
	$(BIN)/pytest -q -n $(JOBS) --tb=no -rN $(ONLY) --report-dir $(RUN) || test $$? -eq 1
	$(BIN)/opconform report $(RUN)

test: install
	$(BIN)/pytest tests -q -n $(JOBS) --dist loadfile -rfEs
	$(BIN)/pytest -q -n $(JOBS) $(ONLY)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p opconform
	MYPYPATH=typings $(BIN)/mypy adapters benchmarks examples

bench: install
	$(BIN)/python -m benchmarks
