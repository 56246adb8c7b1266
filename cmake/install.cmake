# `cmake --install`, and the Debian packages that `cpack` makes of its components.
include(CMakePackageConfigHelpers)

add_custom_command(OUTPUT scoria.1.gz
    COMMAND scoria manual > scoria.1
    COMMAND gzip -9nf scoria.1
    DEPENDS scoria
    COMMENT "Writing the manual page")
add_custom_target(manual_page ALL DEPENDS scoria.1.gz)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set_target_properties(scoria PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS scoria)
install(FILES ${PROJECT_BINARY_DIR}/scoria.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/scoria.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME scoria)
install(FILES packaging/scoria.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/scoria.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/scoria)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/scoria)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Scoria)
set_target_properties(scoria_engine PROPERTIES EXPORT_NAME engine)
set_target_properties(scoria_product PROPERTIES EXPORT_NAME scoria)
install(TARGETS scoria_engine scoria_product EXPORT ScoriaTargets)
install(EXPORT ScoriaTargets NAMESPACE Scoria:: DESTINATION ${package_folder})
# docs/library.md says what each is for. They may include only each other.
set(public_headers
    compute/backend.hpp
    core/dates.hpp core/error.hpp core/setting.hpp core/settings.hpp core/units.hpp
    io/raster_file.hpp
    run/revision.hpp run/run.hpp run/source.hpp
    scenario/document.hpp scenario/look.hpp scenario/scenario.hpp scenario/vector_source.hpp
    simulation/backend_choice.hpp simulation/fields.hpp simulation/measures.hpp simulation/simulation.hpp
    world/command.hpp world/cycle.hpp world/grid.hpp world/ledger.hpp world/rate_curve.hpp world/setup.hpp
    world/state.hpp world/vent.hpp)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES src/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scoria/${folder})
endforeach()
write_basic_package_version_file(ScoriaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/ScoriaConfig.cmake cmake/core_dependencies.cmake cmake/dependencies.cmake
    ${PROJECT_BINARY_DIR}/ScoriaConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Scoria maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Volcano engine and lava flow forecaster")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME scoria)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The program, its examples and its manual.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libopengl0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, openmpi-bin")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libscoria-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static libraries, their headers and their CMake package.")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS pkg-config libepoxy-dev libfmt-dev libgdal-dev libglm-dev
    libhdf5-dev libhwy-dev libnetcdf-dev libnlopt-dev libopenexr-dev libopenmpi-dev libpango1.0-dev libpng-dev libtbb-dev
    libtomlplusplus-dev libunistring-dev nlohmann-json3-dev zlib1g-dev)
set(CPACK_DEBIAN_PYTHON_PACKAGE_NAME python3-scoria)
set(CPACK_DEBIAN_PYTHON_DESCRIPTION "The Python package, and the plugin for QGIS.")
set(CPACK_DEBIAN_PYTHON_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PYTHON_PACKAGE_DEPENDS ${CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS} "python3 (>= ${python_version})"
    "python3 (<< ${python_version}.99)" python3-numpy python3-pandas python3-tqdm python3-xarray)
set(CPACK_DEBIAN_PYTHON_PACKAGE_SUGGESTS "python3-matplotlib, python3-rioxarray, qgis")
include(CPack)
