#pragma once

#include "io/map/map_content.hpp"

namespace scoria {

/// The map with its title, coordinates and key, as a PNG file's bytes.
std::string draw_map_sheet(const MapContent& content);

}  // namespace scoria
