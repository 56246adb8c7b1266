# build/scoria_qgis.zip, as QGIS installs it.
set(plugin ${CMAKE_CURRENT_BINARY_DIR}/scoria_qgis)
configure_file(scoria_qgis/metadata.txt metadata.txt @ONLY)
file(GLOB plugin_files CONFIGURE_DEPENDS scoria_qgis/*.py)
list(APPEND plugin_files
    ${CMAKE_CURRENT_BINARY_DIR}/metadata.txt ${PROJECT_SOURCE_DIR}/packaging/scoria.svg ${PROJECT_SOURCE_DIR}/LICENSE)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/scoria_qgis.zip
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${plugin}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${plugin}
    COMMAND ${CMAKE_COMMAND} -E copy ${plugin_files} ${plugin}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/scoria_qgis.zip --format=zip scoria_qgis
    DEPENDS ${plugin_files}
    COMMENT "Packing the QGIS plugin")
add_custom_target(plugin_zip ALL DEPENDS ${PROJECT_BINARY_DIR}/scoria_qgis.zip)
install(FILES ${plugin_files} DESTINATION ${CMAKE_INSTALL_DATADIR}/qgis/python/plugins/scoria_qgis COMPONENT python)
