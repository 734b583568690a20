ENV ?= dev
ARCH ?= x86_64
PROFILE ?= release
PYTHON ?= python3
CARGO_TARGET_DIR ?= target

# Cargo picks features by the packages selected, so any other selection would compile the AWS SDK again.
WORKSPACE := --workspace --locked
NIGHTDESK := $(abspath $(CARGO_TARGET_DIR))/debug/nightdesk
LAMBDAS := nightdesk-api nightdesk-admin nightdesk-events nightdesk-enrolment

# The SAM CLI and MiniStack pin different versions of botocore, so each set of tools has an environment.
TEST_TOOLS := .venv/test
SAM_TOOLS := .venv/sam
ZIP_TOOLS := .venv/zip

export SAM_CLI_TELEMETRY := 0

.PHONY: run build test test-rust test-python bench lint generate zips deploy

run:
	cargo build $(WORKSPACE) --bin nightdesk
	$(NIGHTDESK) dev $(ARGS)

build:
	cargo build $(WORKSPACE)

test: test-rust test-python

test-rust:
	cargo test $(WORKSPACE)

test-python: build $(TEST_TOOLS)/installed $(SAM_TOOLS)/installed
	NIGHTDESK_BIN=$(NIGHTDESK) $(TEST_TOOLS)/bin/pytest $(ARGS)

bench:
	cargo bench $(WORKSPACE) --profile $(PROFILE) --bench benchmarks -- $(ARGS)

lint: build $(TEST_TOOLS)/installed
	cargo fmt --all --check
	cargo clippy $(WORKSPACE) --all-targets -- -D warnings
	$(TEST_TOOLS)/bin/ruff check
	$(TEST_TOOLS)/bin/ruff format --check
	$(TEST_TOOLS)/bin/mypy --strict examples
	$(NIGHTDESK) generate --check

generate: build
	$(NIGHTDESK) generate

# Zig links against the glibc of Amazon Linux, whatever this machine has.
zips: $(ZIP_TOOLS)/installed
	PATH="$(abspath $(ZIP_TOOLS))/bin:$$PATH" cargo lambda build $(WORKSPACE) --release \
		$(addprefix --bin ,$(LAMBDAS)) $(if $(filter arm64,$(ARCH)),--arm64,--x86-64) \
		--output-format zip --lambda-dir target/lambda

ifeq ($(ENV),local)
deploy: export AWS_ENDPOINT_URL ?= http://127.0.0.1:4566
endif
deploy: zips $(SAM_TOOLS)/installed
	$(SAM_TOOLS)/bin/sam deploy --config-file $(CURDIR)/samconfig.toml --config-env $(ENV) \
		--parameter-overrides Architecture=$(ARCH) $(PARAMETERS)

.venv/%/installed: infra/requirements/%.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
