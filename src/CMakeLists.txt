add_compile_options(${scoria_warnings})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SCORIA_WARNINGS_AS_ERRORS})
# The Python module holds these libraries. It exports none of their functions, so they may still be inlined.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)
# On Windows, GCC spills AVX vectors to a stack that it has not aligned for them (its bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

# Shaders, the report's style and script, scenarios with their thumbnails, Leaflet and the window's font go into the program.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS *.glsl *.comp *.vert *.frag *.css *.js)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.toml ${PROJECT_SOURCE_DIR}/validation/*.toml
    ${PROJECT_SOURCE_DIR}/examples/thumbnails/*.png)
set(entries "")
if(SCORIA_FONT)
    list(APPEND entries "font.ttf=${SCORIA_FONT}")
endif()
if(LEAFLET_SCRIPT)
    cmake_path(REPLACE_FILENAME LEAFLET_SCRIPT leaflet.css OUTPUT_VARIABLE leaflet_style)
    list(APPEND entries "leaflet.js=${LEAFLET_SCRIPT}" "leaflet.css=${leaflet_style}")
endif()
foreach(path IN LISTS shaders scenarios)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${path})
    string(REGEX REPLACE "^src/" "" name ${name})
    list(APPEND entries "${name}=${path}")
endforeach()
list(JOIN entries "|" entries)
add_custom_command(OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp "-DENTRIES=${entries}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${shaders} ${scenarios} ${SCORIA_FONT} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    COMMENT "Embedding shaders, scenarios and the font"
    VERBATIM)

# The engine links without GDAL or HDF5. Its core, the world and its systems, needs no OpenGL either.
sources_of(engine_sources core compute world systems simulation)
list(FILTER engine_sources EXCLUDE REGEX "/systems/[a-z]+/checks/[^/]+$")  # apps/ builds those
if(SCORIA_CORE_ONLY)
    list(FILTER engine_sources EXCLUDE REGEX "/compute/opengl/[^/]+$")
else()
    list(FILTER engine_sources EXCLUDE REGEX "/compute/no_opengl/[^/]+$")
    sources_of(outer_sources fire scenario render)
endif()
add_library(scoria_engine STATIC ${engine_sources} ${outer_sources} embedded.cpp)
target_include_directories(scoria_engine PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scoria>)
target_compile_features(scoria_engine PUBLIC cxx_std_20)
target_compile_definitions(scoria_engine PRIVATE EGL_NO_X11)
set_source_files_properties(core/resources.cpp PROPERTIES COMPILE_DEFINITIONS SCORIA_VERSION="${PROJECT_VERSION}")
# SVE vectors have no size, so they cannot be members of `real`. SSSE3 alone is too rare to be worth a fifth of the
# kernels' compile time.
target_compile_definitions(scoria_engine PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_SSSE3)")
target_link_libraries(scoria_engine PUBLIC fmt::fmt glm::glm PRIVATE PkgConfig::HWY TBB::tbb)
join_by_folder(scoria_engine)

# A SIMD kernel is one huge function, which would take half an hour to compile with every check. It keeps those of the heap.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=address")
    file(GLOB simd_sources systems/*/simd_*.cpp)
    set_source_files_properties(${simd_sources} PROPERTIES COMPILE_OPTIONS
        "-O2;-g0;-fno-sanitize=undefined,float-cast-overflow;--param=asan-stack=0;-fno-sanitize-address-use-after-scope")
endif()

if(SCORIA_CORE_ONLY)
    return()
endif()

target_include_directories(scoria_engine SYSTEM PRIVATE ${EPOXY_INCLUDE_DIR} ${UNISTRING_INCLUDE_DIR})
target_link_libraries(scoria_engine PRIVATE ${EPOXY_LIBRARY} ${UNISTRING_LIBRARY} ${CMAKE_DL_LIBS} tomlplusplus::tomlplusplus)

sources_of(product_sources io run hazard)
add_library(scoria_product STATIC ${product_sources})
target_link_libraries(scoria_product
    PUBLIC scoria_engine
    PRIVATE GDAL::GDAL HDF5::HDF5 OpenEXR::OpenEXR PNG::PNG PkgConfig::PANGO nlohmann_json::nlohmann_json MPI::MPI_C
        PkgConfig::NETCDF PkgConfig::NLOPT ZLIB::ZLIB)
target_compile_definitions(scoria_product PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
join_by_folder(scoria_product)
