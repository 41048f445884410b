export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)

PORT := 8080
SETUP := node scripts/setup.js
WASM := --target wasm32-unknown-unknown
NODE_MODULES := node_modules/.package-lock.json
LIBRARY := build.rs Cargo.toml Cargo.lock rust-toolchain.toml .cargo/config.toml locales/en.json $(wildcard style/*.css) \
	$(shell find src -type f -not -path 'src/gallery/*')
NODE_TEST := node --test --test-force-exit --test-concurrency=1 --test-reporter=spec

.PHONY: run dist package test lint format test-first-run test-rules test-browser test-firefox test-webkit test-e2e test-package test-service bench soak fuzz

# `trunk serve` would go on serving nothing after a failed build, so the first build is a step of its own.
run:
	$(SETUP) wasm trunk
	@echo "Building the gallery. The first build takes a few minutes."
	trunk build
	trunk serve --port $(PORT)

dist: package dist/gallery/index.html

package: dist/activity-log.js

test: lint test-rules test-browser test-e2e test-package

lint: $(NODE_MODULES)
	$(SETUP) wasm linters
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/fuzz_targets/*.rs examples/leptos/src/main.rs
	cargo clippy --locked --all-targets --no-default-features -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings --cfg fuzzing
	cargo clippy --locked --all-targets $(WASM) --features gallery -- -D warnings
	biome ci --error-on-warnings
	tsc

format: $(NODE_MODULES)
	cargo fmt
	biome check --write
	node scripts/manifest.js

test-first-run: $(NODE_MODULES)
	$(SETUP) chromium
	$(NODE_TEST) tests/first-run/*.test.js

test-rules:
	cargo test --locked --no-default-features

test-browser:
	$(SETUP) wasm chromium
	CHROMEDRIVER=chromedriver node scripts/test-browser.js --test=browser
	CHROMEDRIVER=chromedriver node scripts/test-browser.js --doc

test-firefox:
	$(SETUP) wasm firefox
	GECKODRIVER=geckodriver node scripts/test-browser.js --test=browser

# The test runner has no setting for WebKitGTK's driver, which speaks the same protocol as Firefox's.
test-webkit:
	$(SETUP) wasm webkit
	GECKODRIVER=WebKitWebDriver GECKODRIVER_ARGS=--host=127.0.0.1 \
		xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" node scripts/test-browser.js --test=browser

test-e2e: dist
	$(SETUP) chromium web-app
	$(NODE_TEST) tests/e2e/*.test.js

test-package: package
	$(SETUP) chromium trunk
	$(NODE_TEST) tests/package/*.test.js

test-service: dist
	$(SETUP) chromium service
	$(NODE_TEST) tests/service/*.test.js

soak: package
	$(SETUP) chromium
	SOAK=full $(NODE_TEST) tests/e2e/soak.test.js

bench: package
	$(SETUP) chromium web-app
	node bench/versus-react.js
	node bench/features.js
	cargo bench --locked --no-default-features --bench native

fuzz:
	$(SETUP) fuzz
	for target in runs cause markdown; do \
		cargo +nightly fuzz run $$target -- -max_total_time=600 -timeout=10 -dict=fuzz/words.dict || exit; \
	done

$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --include=dev
	touch $@

target/bundle/log.js: $(LIBRARY) $(wildcard scripts/*-wasm.js) | $(NODE_MODULES)
	$(SETUP) wasm
	node scripts/build-wasm.js

dist/activity-log.js: target/bundle/log.js scripts/bundle.js \
		$(wildcard js/* canvas-app/* locales/*) $(NODE_MODULES)
	node scripts/bundle.js

dist/gallery/index.html: $(LIBRARY) index.html Trunk.toml js/elements.js scripts/build-gallery.js \
		$(wildcard src/gallery/* fixtures/*.json locales/*) | $(NODE_MODULES)
	$(SETUP) wasm trunk
	node scripts/build-gallery.js

.NOTPARALLEL:
.DELETE_ON_ERROR:
