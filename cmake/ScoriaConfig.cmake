# Scoria::scoria is all but the window. Scoria::engine is the part that needs no GDAL, HDF5 or MPI.
enable_language(C)  # to find HDF5 and MPI
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ScoriaTargets.cmake)
