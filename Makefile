# Needs only Python 3.11+ and make. If uv is not installed, a private copy goes in .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
RUN := $(UV) run --frozen
LOWEST := .tools/lowest

.PHONY: serve test lint check thorough lowest bench

serve: $(UV)
	$(RUN) --no-dev tabletale serve $(ARGS)

# One worker more than two cores, since many tests wait on a timer or a restart.
test: $(UV)
	$(RUN) pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(UV)
	$(UV) lock --check
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

check: lint test

thorough: $(UV) lowest
	$(RUN) pytest -n 2 --thorough $(ARGS)

# The tests again, on the oldest version of each dependency that pyproject.toml allows.
lowest: $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip compile --quiet --python $(LOWEST) --resolution lowest-direct --all-extras \
		pyproject.toml --output-file $(LOWEST)/floors.txt
	$(UV) pip install --quiet --python $(LOWEST) --requirement $(LOWEST)/floors.txt \
		--editable . --group dev
	$(LOWEST)/bin/python -m pytest $(or $(ARGS),-n 2 --dist loadfile)

bench: $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

# Debian's Python comes without ensurepip, so a plain pip is the second choice.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv \
	|| { rm -rf .tools; $(PYTHON) -m pip install --quiet --target .tools uv; } \
	|| { echo "Install uv, or Python's venv module (python3-venv on Debian)."; exit 1; }
