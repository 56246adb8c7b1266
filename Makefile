# A thin front to the CMake presets.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

.PHONY: all demo test test-core test-all validate lint format sanitize races package clean
.NOTPARALLEL:

all:
	@tools/install-packages build
	@test -f build/build.ninja || cmake --preset release -DSCORIA_TESTS=OFF $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS) --target scoria manual_page

demo: all
	build/scoria run fournaise --overwrite --set 'camera.target=[3640,3420]' --set camera.distance=800 \
	    --set camera.bearing=235deg --set camera.pitch=-3deg --set camera.field_of_view=50deg
	@echo "Open scene.png and map.png in $(CURDIR)/fournaise.out"

test:
	@tools/install-packages build test
	cmake --preset release -DSCORIA_TESTS=ON $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS)
	ctest --preset release -j $(JOBS) -LE slow

test-core:
	@tools/install-packages build
	cmake --preset core $(CMAKE_FLAGS)
	cmake --build --preset core -j $(JOBS)
	build-core/scoria_core_alone

test-all: test test-core
	ctest --preset release -j $(JOBS) -L slow

validate: all
	$(if $(DATA),,$(error say where the eruptions are: make validate DATA=folder))
	build/scoria validate --data "$(DATA)"; runs=$$?; build/scoria validate --data "$(DATA)" --forecasts && exit $$runs

lint:
	@tools/install-packages build test lint
	cmake --preset release -DSCORIA_TESTS=ON -DSCORIA_WARNINGS_AS_ERRORS=ON $(CMAKE_FLAGS)
	cmake --build --preset release -j $(JOBS)
	tools/check-layering
	tools/format --check
	tools/check-shaders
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

package: all
	@tools/install-packages package
	cd build && cpack

clean:
	rm -rf build build-core build-sanitize build-races
