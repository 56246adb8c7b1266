# The programs. Nothing here is part of the installed libraries.
add_compile_options(${scoria_warnings})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SCORIA_WARNINGS_AS_ERRORS})

# The known answers and timings need only the engine, so that the probe runs on a bare machine.
# Each system keeps its own in a folder named checks.
sources_of(check_sources checks ${PROJECT_SOURCE_DIR}/src/systems/*/checks)
add_library(scoria_checks STATIC ${check_sources})
target_include_directories(scoria_checks PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(scoria_checks PUBLIC scoria_engine)

add_executable(scoria_probe probe/main.cpp)
target_link_libraries(scoria_probe PRIVATE scoria_checks PNG::PNG)

sources_of(validation_sources validation bench)
add_library(scoria_validation STATIC ${validation_sources})
target_link_libraries(scoria_validation PUBLIC scoria_checks scoria_product)

sources_of(viewer_sources viewer)
add_library(scoria_viewer STATIC ${viewer_sources})
target_link_libraries(scoria_viewer
    PUBLIC scoria_checks scoria_product
    PRIVATE ${IMGUI_LIBRARY} $<$<BOOL:${STB_LIBRARY}>:${STB_LIBRARY}> SDL2::SDL2)
target_include_directories(scoria_viewer SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR} ${IMGUI_BACKENDS_DIR})

sources_of(export_sources export)
list(FILTER export_sources EXCLUDE REGEX "/(gltf|vdb)_file.cpp$")
add_library(scoria_export STATIC ${export_sources})
target_include_directories(scoria_export PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(scoria_export PUBLIC scoria_product)
if(TinyGLTF_FOUND)
    target_sources(scoria_export PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/export/gltf_file.cpp)
    target_link_libraries(scoria_export PRIVATE TinyGLTF::TinyGLTF)
endif()
if(OPENVDB_LIBRARY)
    target_sources(scoria_export PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/export/vdb_file.cpp)
    target_include_directories(scoria_export SYSTEM PRIVATE ${OPENVDB_INCLUDE_DIR})
    target_link_libraries(scoria_export PRIVATE ${OPENVDB_LIBRARY} TBB::tbb)
endif()
target_compile_definitions(scoria_export INTERFACE
    SCORIA_HAS_GLTF=$<IF:$<BOOL:${TinyGLTF_FOUND}>,true,false> SCORIA_HAS_VDB=$<IF:$<BOOL:${OPENVDB_LIBRARY}>,true,false>)

sources_of(cli_sources cli)
add_library(scoria_cli OBJECT ${cli_sources})
target_link_libraries(scoria_cli PUBLIC scoria_viewer scoria_export scoria_validation PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
add_executable(scoria)
target_link_libraries(scoria PRIVATE scoria_cli)

foreach(target IN ITEMS scoria_checks scoria_validation scoria_viewer scoria_export scoria_cli)
    join_by_folder(${target})
endforeach()
