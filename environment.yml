# For a cluster without root. docs/installing.md has the steps.
name: scoria
channels:
  - conda-forge
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - cli11
  - epoxy
  - expat
  - fmt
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
  - nodejs
  - openexr
  - openmpi
  - pango
  - sdl2
  - sqlite>=3.45
  - tbb-devel
  - tomlplusplus
  - zlib
  - fonts-conda-forge
