cmake_minimum_required(VERSION 3.25)
project(Runout LANGUAGES CXX)

find_package(Scoria REQUIRED)
add_executable(runout runout.cpp)
target_link_libraries(runout PRIVATE Scoria::scoria)
