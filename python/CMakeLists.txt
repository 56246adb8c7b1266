# The package, as build/python/scoria.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
set(python_version ${Python_VERSION_MAJOR}.${Python_VERSION_MINOR} PARENT_SCOPE)
find_package(pybind11 2.10 CONFIG REQUIRED)
add_compile_options(${scoria_warnings})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SCORIA_WARNINGS_AS_ERRORS})

sources_of(binding_sources ${PROJECT_SOURCE_DIR}/apps/bindings)
pybind11_add_module(scoria_python MODULE NO_EXTRAS ${binding_sources})
target_include_directories(scoria_python PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(scoria_python PRIVATE scoria_product)
target_link_options(scoria_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(scoria_python PROPERTIES
    OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/scoria INSTALL_RPATH_USE_LINK_PATH ON)
join_by_folder(scoria_python)

file(GLOB package_files CONFIGURE_DEPENDS scoria/*.py scoria/*.pyi scoria/py.typed)
add_custom_target(python_package ALL
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${package_files} $<TARGET_FILE_DIR:scoria_python>
    COMMENT "Copying the Python package")
add_dependencies(python_package scoria_python)

set(SCORIA_PYTHON_DESTINATION lib/python3/dist-packages CACHE STRING "Where under the prefix the package is installed")
install(TARGETS scoria_python DESTINATION ${SCORIA_PYTHON_DESTINATION}/scoria COMPONENT python)
install(FILES ${package_files} DESTINATION ${SCORIA_PYTHON_DESTINATION}/scoria COMPONENT python)
