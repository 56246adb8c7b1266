cmake_minimum_required(VERSION 3.25)
project(Scoria VERSION 0.1.0 LANGUAGES C CXX)

option(SCORIA_TESTS "Build the tests and benchmarks" ON)
option(SCORIA_JOINED "Compile each folder as one file, which is faster unless few files have changed" ON)
option(SCORIA_WARNINGS_AS_ERRORS "Fail on a compiler warning in src/" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/dependencies.cmake)
include(cmake/join.cmake)
add_subdirectory(src)

if(SCORIA_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
