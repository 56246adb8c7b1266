# The program, the Python package and the plugin for QGIS. `make conda` builds it with rattler-build.
package:
  name: scoria
  version: 0.2.0

source:
  path: ../..

build:
  script:
    env:
      NODE_EXTRA_CA_CERTS: ${{ env.get('NODE_EXTRA_CA_CERTS', default='') }}  # for npm behind a proxy
    content:
      - npm install --prefix leaflet leaflet@1
      - >-
        cmake --preset release $CMAKE_ARGS --install-prefix $PREFIX -DCMAKE_PREFIX_PATH=$PREFIX -DCMAKE_INSTALL_LIBDIR=lib
        -DSCORIA_TESTS=OFF -DSCORIA_PYTHON=ON -DPython_EXECUTABLE=$PYTHON -DSCORIA_PYTHON_DESTINATION=$SP_DIR
        -DLEAFLET_SCRIPT=$PWD/leaflet/node_modules/leaflet/dist/leaflet.js
      - cmake --build build -j $CPU_COUNT --target manual_page python_package
      - cmake --install build --strip --component program
      - cmake --install build --strip --component python

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - cmake
    - ninja
    - nodejs
    - pkg-config
  host:
    - cairo
    - cli11
    - epoxy
    - expat
    - fmt
    - fonts-conda-forge
    - freetype
    - glib
    - glm
    - hdf5
    - imgui
    - libegl-devel
    - libgdal-core
    - libgdal-netcdf
    - libhwy
    - libnetcdf
    - libopengl-devel
    - libpng
    - libunistring
    - nlohmann_json
    - nlopt
    - openexr
    - openmpi
    - pango
    - pybind11
    - python
    - sdl2
    - sqlite >=3.45  # an old one would overwrite the library that GDAL needs
    - tbb-devel
    - tomlplusplus
    - zlib
  run:
    - fonts-conda-forge
    - libgdal-netcdf
    - numpy >=1.24
    - pandas >=1.5
    - python
    - sqlite >=3.45
    - tqdm >=4.64
    - xarray >=2023.1

tests:
  - script:
      - scoria run effusive --no-scene
      - python -c "import scoria; assert scoria.run('effusive').identical(scoria.open('effusive.out'))"

about:
  summary: Volcano engine and lava flow forecaster
  license: MIT
  license_file: LICENSE
