# Every target sets up .venv itself. BACKEND=paddle installs and runs that backend alone.
PYTHON ?= python3
# Paddle has no build past Python 3.13, and MindSpore none past 3.12. pyenv needs to be told to find it.
COMPANION_PYTHON ?= PYENV_VERSION=3.12 python3.12
BACKEND ?=
# More workers than cores, because some frameworks sleep for seconds after an error.
JOBS ?= 4
BIN := .venv/bin
BACKENDS := $(or $(BACKEND),torch paddle mindspore onnxruntime openvino jax)
OLDER := $(filter paddle mindspore,$(BACKENDS))
EXTRAS := $(shell echo $(filter-out $(OLDER),$(BACKENDS)) dev | tr ' ' ,)
COMPANION := .venv/companion
ONLY := $(if $(BACKEND),--backend $(BACKEND))
RUN := reports/runs/latest

export ORT_DISABLE_TELEMETRY := 1
export OPENVINO_TELEMETRY_OPTOUT := 1

.PHONY: install report test gate lint bench

install: .venv/installed-$(or $(BACKEND),all)

.venv/installed-%: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[$(EXTRAS)]"
	$(BIN)/python -m compileall -q harness adapters
ifneq ($(OLDER),)
	test -x $(COMPANION)/bin/python || $(COMPANION_PYTHON) -m venv $(COMPANION)
	$(COMPANION)/bin/python -m pip install --quiet --constraint constraints.txt \
		numpy ml_dtypes setuptools $(OLDER:paddle=paddlepaddle)
endif
	touch $@

# Failing cells (pytest's status 1) are what a report is for. Any other status stops it.
report: install
	$(BIN)/pytest -q -n $(JOBS) --tb=no -rN $(ONLY) --report-dir $(RUN) || test $$? -eq 1
	$(BIN)/opconform report $(RUN)

test: install
	$(BIN)/pytest tests -q -n $(JOBS) --dist loadfile -rfEs
	$(BIN)/pytest -q -n $(JOBS) $(ONLY) --shard 1/16

# OPTIONS="--mode eager" holds only a part to the baseline.
gate: install
	$(BIN)/pytest -q -n $(JOBS) $(ONLY) $(OPTIONS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p opconform
	MYPYPATH=typings $(BIN)/mypy adapters benchmarks examples

bench: install
	$(BIN)/python -m benchmarks
