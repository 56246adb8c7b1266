# What the libraries need. The installed package reads this too.
include(${CMAKE_CURRENT_LIST_DIR}/core_dependencies.cmake)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GDAL REQUIRED)
find_package(HDF5 REQUIRED COMPONENTS C)
find_package(OpenEXR REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(MPI REQUIRED COMPONENTS C)
pkg_check_modules(NLOPT REQUIRED IMPORTED_TARGET nlopt)
pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo>=1.44)
# Not through pkg-config, which would link libEGL: epoxy loads that only when it is asked for.
find_library(EPOXY_LIBRARY epoxy REQUIRED)
