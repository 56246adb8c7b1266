#pragma once

#include <pybind11/numpy.h>

#include "bindings/bindings.hpp"
#include "io/raster_file.hpp"

namespace scoria::bindings {

using Values = py::array_t<float, py::array::c_style | py::array::forcecast>;

/// A copy, on a grid that has only its size. Throws InputError. It needs the interpreter's lock.
Raster raster_of_values(const Values& values);

}  // namespace scoria::bindings
