# What the core needs. tools/install-packages lists the Debian package of each, and environment.yml the conda one.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(glm REQUIRED)
pkg_check_modules(HWY REQUIRED IMPORTED_TARGET libhwy)
