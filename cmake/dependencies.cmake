# What the libraries need; the installed package reads this too. tools/install-packages lists the Debian package of
# each, and environment.yml the conda one.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GDAL REQUIRED)
find_package(HDF5 REQUIRED COMPONENTS C)
find_package(glm REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_package(MPI REQUIRED COMPONENTS C)
pkg_check_modules(NLOPT REQUIRED IMPORTED_TARGET nlopt)
pkg_check_modules(HWY REQUIRED IMPORTED_TARGET libhwy)
# Not through pkg-config, which would link libEGL: epoxy loads that only when it is asked for.
find_library(EPOXY_LIBRARY epoxy REQUIRED)
