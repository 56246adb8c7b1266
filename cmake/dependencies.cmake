# tools/install-packages lists the Debian package of each.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GDAL REQUIRED)
find_package(HDF5 REQUIRED COMPONENTS C)
find_package(glm REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(Iconv REQUIRED)
find_package(SDL2 REQUIRED)
find_package(MPI REQUIRED COMPONENTS C)
pkg_check_modules(NLOPT REQUIRED IMPORTED_TARGET nlopt)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(HWY REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
# Not through pkg-config, which would link libEGL: epoxy loads that only when it is asked for.
find_library(EPOXY_LIBRARY epoxy REQUIRED)
find_path(EPOXY_INCLUDE_DIR epoxy/gl.h REQUIRED)
find_file(SCORIA_FONT DejaVuSans.ttf REQUIRED
    PATHS /usr/share /usr/local/share ${CMAKE_PREFIX_PATH}
    PATH_SUFFIXES fonts fonts/truetype/dejavu fonts/dejavu-sans-fonts fonts/TTF
    DOC "The font to embed for maps")
