# Every target sets up what it needs. QGIS=conda or QGIS=system chooses the QGIS; see scripts/in-env.
RUN := scripts/in-env

.PHONY: demo samples test lint zip bench translations reference

demo:
	$(RUN) python -m scripts.demo demo

samples:
	$(RUN) python -m scripts.samples data

test:
	$(RUN) --for-tests python -m pytest $(ARGS)

# mypy is given packages, not the root: the checkout's own name need not be an identifier.
lint:
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) lint-imports
	$(RUN) mypy -p rs_deep -p recipes -p benchmarks -p scripts
	$(RUN) mypy -c "$$(cat __init__.py)"

zip:
	$(RUN) python -m scripts.package dist

bench:
	$(RUN) --for-bench python -m benchmarks.speed $(ARGS)

translations:
	$(RUN) python -m scripts.translations

reference:
	$(RUN) python -m scripts.reference
