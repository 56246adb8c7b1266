// Styles for QGIS, which applies NAME.qml to a file NAME.* as it opens that.
#pragma once

#include "io/raster_file.hpp"

namespace scoria {

/// For the result raster of that name, in the colours of Scoria's own maps. Ground without lava is clear.
std::string raster_style(std::string_view name, const Raster& raster, const RasterLabel& label);

std::string outline_style();
/// For the lines of steepest descent, with those from the vents in bold.
std::string paths_style();

}  // namespace scoria
