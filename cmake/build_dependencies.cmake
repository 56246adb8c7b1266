# What only the build and the program need.
find_path(EPOXY_INCLUDE_DIR epoxy/gl.h REQUIRED)
find_path(UNISTRING_INCLUDE_DIR uniconv.h REQUIRED)
find_file(LEAFLET_SCRIPT NAMES leaflet.min.js leaflet.js REQUIRED
    PATHS /usr/share /usr/local ${CMAKE_PREFIX_PATH} ENV CONDA_PREFIX
    PATH_SUFFIXES javascript/leaflet lib/node_modules/leaflet/dist
    DOC "Leaflet, to embed for a forecast's report, with leaflet.css beside it")
if(NOT SCORIA_PROGRAM)
    return()
endif()
find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)
# Only `export --gltf` and `export --vdb` need these, which the conda package cannot have.
find_package(TinyGLTF)
find_path(OPENVDB_INCLUDE_DIR openvdb/openvdb.h)
find_library(OPENVDB_LIBRARY openvdb)
find_path(IMGUI_INCLUDE_DIR imgui.h REQUIRED PATH_SUFFIXES imgui)
find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h REQUIRED PATH_SUFFIXES imgui/backends)
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_library(STB_LIBRARY stb)  # which Debian's Dear ImGui needs
find_file(SCORIA_FONT DejaVuSans.ttf REQUIRED
    PATHS /usr/share /usr/local/share ${CMAKE_PREFIX_PATH} ENV CONDA_PREFIX
    PATH_SUFFIXES fonts fonts/truetype/dejavu fonts/dejavu-sans-fonts fonts/TTF
    DOC "The font to embed for the window")
