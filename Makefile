# A thin front to the CMake presets.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PYTHON ?= /usr/bin/python3

WITH_PYTHON = -DSCORIA_PYTHON=ON -DPython_EXECUTABLE=$(PYTHON)
PYTEST = PYTHONPATH=$(CURDIR)/build/python SCORIA_PROGRAM=$(CURDIR)/build/scoria \
    SCORIA_QGIS_PLUGIN=$(CURDIR)/build/scoria_qgis.zip $(PYTHON) -B -m pytest

.PHONY: all python demo test test-core test-all test-qgis test-blender test-installs test-cross validate lint format \
    sanitize races package wheel conda clean
.NOTPARALLEL:

all:
	@tools/install-packages build
	@test -f build/build.ninja || cmake --preset release -DSCORIA_TESTS=OFF $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS) --target scoria manual_page plugin_zip

python:
	@tools/install-packages build python
	@test -f build/build.ninja || cmake --preset release -DSCORIA_TESTS=OFF $(CMAKE_FLAGS)
	cmake --preset release $(WITH_PYTHON) $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS) --target python_package

demo: all
	build/scoria run fournaise --overwrite --set 'camera.target=[3640,3420]' --set camera.distance=800 \
	    --set camera.bearing=235deg --set camera.pitch=-3deg --set camera.field_of_view=50deg
	@echo "Open scene.png and map.png in $(CURDIR)/fournaise.out"

test:
	@tools/install-packages build python test
	cmake --preset release -DSCORIA_TESTS=ON $(WITH_PYTHON) $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS)
	ctest --preset release -j $(JOBS) -LE slow
	$(PYTEST)

test-core:
	@tools/install-packages build
	cmake --preset core $(CMAKE_FLAGS)
	cmake --build --preset core -j $(JOBS)
	build-core/scoria_core_alone

test-all: test test-core
	ctest --preset release -j $(JOBS) -L slow

test-qgis: all python
	@tools/install-packages test qgis
	$(PYTEST) tests/qgis

test-blender: all
	@tools/install-packages test blender
	npm install --prefix build/blender gltf-validator@latest
	$(PYTEST) tests/blender

test-installs:
	$(if $(DATA),,$(error say where the eruptions are: make test-installs DATA=folder))
	tools/check-installs "$(DATA)/etna2006/scenario.toml"

test-cross:
	tools/cross-check aarch64
	tools/cross-check windows

validate: all
	$(if $(DATA),,$(error say where the eruptions are: make validate DATA=folder))
	build/scoria validate --data "$(DATA)"; runs=$$?; build/scoria validate --data "$(DATA)" --forecasts && exit $$runs

lint:
	@tools/install-packages build python test lint
	cmake --preset release -DSCORIA_TESTS=ON $(WITH_PYTHON) -DSCORIA_WARNINGS_AS_ERRORS=ON $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS)
	tools/check-layering
	tools/format --check
	tools/check-shaders
	tools/conda-tool ruff check
	$(PYTHON) -m mypy
	tools/tidy $(JOBS)

format:
	@tools/install-packages lint
	tools/format

sanitize:
	@tools/install-packages build test
	cmake --preset sanitize $(CMAKE_FLAGS)
	cmake --build --preset sanitize -j $(JOBS)
	ctest --preset sanitize -j $(JOBS) -LE slow

races:
	@tools/install-packages build test
	cmake --preset races $(CMAKE_FLAGS)
	cmake --build --preset races -j $(JOBS) --target scoria_tests
	ctest --preset races -j $(JOBS)

package: all python
	@tools/install-packages package
	cd build && cpack

wheel:
	@tools/install-packages build python wheel
	$(PYTHON) -m pip wheel --no-build-isolation --no-deps --wheel-dir build/wheel .

conda:
	tools/conda-tool rattler-build build --recipe packaging/conda --channel conda-forge --output-dir build/conda

clean:
	rm -rf build build-* _skbuild
