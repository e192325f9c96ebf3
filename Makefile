PYTHON ?= python3
PIP = pip install --quiet --disable-pip-version-check -c constraints.txt

# The tests start many processes, each of which would compile the code anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test fault-test browser-test soak bench install-test catalogues

run: .venv/installed
	@.venv/bin/python tools/has_token.py; status=$$?; \
	if [ $$status = 0 ]; then exec .venv/bin/keycard run; \
	elif [ $$status = 3 ]; then exec $(MAKE) --no-print-directory demo; \
	else exit $$status; fi

demo: .venv/demo-installed
	@.venv/bin/keycard demo

test: .venv-test/installed
	.venv-test/bin/ruff check .
	.venv-test/bin/ruff format --check .
	.venv-test/bin/mypy
	.venv-test/bin/lint-imports
	.venv-test/bin/pytest -q -rs -n 3 --dist loadgroup -m 'not browser' --ignore tests/faults

fault-test: .venv-test/installed
	.venv-test/bin/pytest -q -rs -n 3 --dist loadgroup tests/faults

browser-test: .venv-test/installed
	.venv-test/bin/pytest -q -rs -n 2 -m browser

soak: .venv-test/installed
	CRASH_ROUNDS=200 .venv-test/bin/pytest -q tests/faults/test_stopping.py
	.venv-test/bin/pytest -q tests/cogs/test_random_interactions.py --examples 50

bench: .venv-test/installed
	.venv-test/bin/python -m benchmarks

install-test: .venv-test/installed
	.venv-test/bin/python tools/check_install.py

catalogues: .venv-test/installed
	.venv-test/bin/python tools/catalogues.py

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Keycard needs Python 3.11 or newer. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	.venv/bin/$(PIP) -e .
	@touch $@

.venv/demo-installed: .venv/installed
	.venv/bin/$(PIP) -e '.[demo]'
	@touch $@

.venv-test/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-test
	.venv-test/bin/$(PIP) -e '.[test]'
	@touch $@
