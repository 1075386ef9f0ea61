PYTHON ?= python3
PROFILE ?= gpu
BIN := .venv/bin
CACHE = $$($(BIN)/python -c 'from appliance import profiles; print(profiles.cache_dir())')
# llama.cpp's OpenMP threads spin, and would take the cores from the recogniser.
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF -DGGML_OPENMP=OFF

.PHONY: demo test test-system setup check bench bundle

demo: setup
	$(BIN)/clinicline demo

test: setup
	$(BIN)/pytest -n 2 -m "not live"
	$(BIN)/pytest -n 5 -m live --maxschedchunk 1

test-system: setup
	sh sip/asterisk/install.sh "$(CACHE)/asterisk"
	sh tests/system/box/install.sh "$(CACHE)/debian"
	$(MAKE) bundle PROFILE=demo
	$(BIN)/pytest tests/system

bench: setup .venv-peer/installed
	$(BIN)/clinicline bench --calls 8 --probes 4 --rounds 4 --at-once 4 --at-once 8 --at-once 11 \
		--peer ".venv-peer/bin/python evaluation/pipecat_peer.py"

bundle:
	sh ansible/build-bundle.sh $(PROFILE) dist/bundle-$(PROFILE).tar

setup: .venv/installed
	$(BIN)/clinicline setup --profile demo

check: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd ansible && PATH="$(CURDIR)/$(BIN):$$PATH" ansible-lint --offline --profile production </dev/null

.venv/installed: requirements.lock pyproject.toml
	sh appliance/resources/build-tools.sh
	$(PYTHON) -m venv .venv
	@echo "Installing Python packages. llama-cpp-python compiles for about five minutes."
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps -r requirements.lock -e .
	touch $@

.venv-peer/installed: evaluation/peer-requirements.txt
	$(PYTHON) -m venv .venv-peer
	.venv-peer/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@
