PYTHON ?= python3
BIN := .venv/bin
STAMP := .venv/installed

.PHONY: demo test test-long lint docs messages tools check-install bench-attacks bench-report bench-load \
	bench-crash bench-calibration bench-files bench-locks bench-cluster bench-misinformation bench-subtle \
	bench-saliency bench-endpoint bench-meaning bench-llm bench-languages bench-class

demo: $(STAMP)
	$(BIN)/wordfoil demo

# The tests start hundreds of processes, which must not each compile the package again.
# They often wait for a server or a browser, so it takes three workers to keep two cores busy.
test: CHOSEN := not long
test-long: CHOSEN := long
test test-long: $(STAMP)-dev tools
	$(BIN)/python -m compileall -q wordfoil
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m '$(CHOSEN)'

lint: $(STAMP)-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

docs: $(STAMP)-dev
	$(BIN)/python -m tests.reference

messages: $(STAMP)-dev
	$(BIN)/python -m tests.messages

tools: $(STAMP)-dev
	bash tests/install-tools.sh

check-install: $(STAMP)-dev
	$(BIN)/python -m tests.installed_demo

bench-files: $(STAMP)-dev
	$(BIN)/python -m benchmarks.files

bench-attacks: $(STAMP)-dev
	$(BIN)/python -m benchmarks.attacks $(FLAGS)

bench-saliency: $(STAMP)-dev
	$(BIN)/python -m benchmarks.saliency $(FLAGS)

bench-endpoint: $(STAMP)-dev
	$(BIN)/python -m benchmarks.endpoint

bench-report: $(STAMP)-dev
	$(BIN)/python -m benchmarks.report

bench-calibration: $(STAMP)-dev
	$(BIN)/python -m benchmarks.calibration $(FLAGS)

bench-load: $(STAMP)-dev
	$(BIN)/python -m benchmarks.crowd.load $(FLAGS)

bench-class: $(STAMP)-dev
	$(BIN)/python -m benchmarks.crowd.lesson $(FLAGS)

bench-locks: $(STAMP)-dev
	$(BIN)/python -m benchmarks.locks

bench-crash: $(STAMP)-dev
	$(BIN)/python -m benchmarks.crowd.crash

bench-cluster: $(STAMP)-dev
	$(BIN)/python -m benchmarks.cluster

bench-misinformation: $(STAMP)-dev
	$(BIN)/python -m benchmarks.misinformation .tools/misinformation

bench-languages: $(STAMP)-dev
	$(BIN)/python -m benchmarks.languages .tools/languages $(FLAGS)

bench-subtle: $(STAMP)-dev
	$(BIN)/python -m benchmarks.subtle $(FLAGS)

bench-meaning: $(STAMP)-dev
	$(BIN)/python -m benchmarks.meaning

bench-llm: $(STAMP)-dev
	$(BIN)/python -m benchmarks.llm $(FLAGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(STAMP): pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install -c constraints.txt -e .
	touch $@

# pip would compile on one core. Some packages hold files that do not compile, and pip ignores those too.
$(STAMP)-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --no-compile -c constraints.txt -e '.[dev]'
	$(BIN)/python -W ignore -m compileall -qq -j 0 .venv/lib || true
	touch $@ $(STAMP)

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "make lint needs Node.js 20.19 or later, with npm."; exit 1; }
	npm ci --ignore-scripts
	touch $@
