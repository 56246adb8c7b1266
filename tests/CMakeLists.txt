find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp)
add_executable(scoria_tests ${test_sources})
target_include_directories(scoria_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(scoria_tests PRIVATE
    SCORIA_PROGRAM="$<TARGET_FILE:scoria>" SCORIA_SOURCE="${PROJECT_SOURCE_DIR}"
    SCORIA_WITH_SNOW="$<TARGET_FILE:scoria_with_snow>")
target_compile_options(scoria_tests PRIVATE -O1)  # compiles faster, and the time goes into the libraries
# GCC takes a joined file for a header, in which a fixture should have a name.
target_compile_options(scoria_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_link_libraries(scoria_tests PRIVATE
    scoria_viewer scoria_validation GTest::gmock GTest::gtest_main rapidcheck GDAL::GDAL PkgConfig::HWY PkgConfig::STB
    OpenEXR::OpenEXR nlohmann_json::nlohmann_json)
add_dependencies(scoria_tests scoria scoria_with_snow)
join_by_folder(scoria_tests)
# Tests run side by side, so each keeps software OpenGL to its own thread.
gtest_discover_tests(scoria_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 600 ENVIRONMENT LP_NUM_THREADS=0)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/slow.cmake)

# The program with one more system: a new folder, and one more line in the list.
set(system_list ${PROJECT_SOURCE_DIR}/src/systems/list.inc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${system_list})
file(READ ${system_list} systems)
file(CONFIGURE OUTPUT toy/systems/list.inc CONTENT "${systems}SYSTEM(snow)\n")
add_executable(scoria_with_snow toy_system/snow/snow.cpp ${PROJECT_SOURCE_DIR}/src/simulation/system_list.cpp)
target_include_directories(scoria_with_snow BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/toy)
target_link_libraries(scoria_with_snow PRIVATE scoria_cli)

# It also proves that the engine links without GDAL and HDF5.
add_executable(scoria_write_shaders write_shaders.cpp)
target_link_libraries(scoria_write_shaders PRIVATE scoria_engine)

# tools/fuzz and `make test-core` link these. Here they are only compiled, for the linter.
add_library(scoria_linted_only OBJECT fuzz_readers.cpp core_alone.cpp core_answers.cpp ${PROJECT_SOURCE_DIR}/src/compute/no_opengl/no_device.cpp)
target_include_directories(scoria_linted_only PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(scoria_linted_only PRIVATE scoria_engine)

# The example sees only the headers that are installed, and a second file includes them all.
set(all_includes "")
foreach(header IN LISTS public_headers)
    configure_file(${PROJECT_SOURCE_DIR}/src/${header} installed/${header} COPYONLY)
    string(APPEND all_includes "#include \"${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${all_includes}")
add_executable(scoria_library_example ${PROJECT_SOURCE_DIR}/examples/library/runout.cpp ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_include_directories(scoria_library_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/installed)
target_link_libraries(scoria_library_example PRIVATE $<LINK_ONLY:scoria_product> fmt::fmt)
