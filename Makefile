# Needs only Python 3.11+ and make. If uv is not installed, a private copy goes in .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
RUN := $(UV) run --frozen

.PHONY: serve test lint check thorough bench

serve: $(UV)
	$(RUN) --no-dev tabletale serve $(ARGS)

test: $(UV)
	$(RUN) pytest -n 2 --dist loadfile $(ARGS)

lint: $(UV)
	$(UV) lock --check
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

check: lint test

thorough: $(UV)
	$(RUN) pytest -n 2 --thorough $(ARGS)

bench: $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

# Debian's Python comes without ensurepip, so a plain pip is the second choice.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv \
	|| { rm -rf .tools; $(PYTHON) -m pip install --quiet --target .tools uv; } \
	|| { echo "Install uv, or Python's venv module (python3-venv on Debian)."; exit 1; }
