// Writes features that are in a grid's coordinates, as a file's bytes.
#pragma once

#include "io/features.hpp"

namespace scoria {

struct VectorRow {
    std::string name;
    std::vector<FeaturePart> parts;  // a row with none is left out
    std::vector<double> values;      // one for each field
    std::string style{};             // as OGR takes it
    std::string description{};       // which Google Earth shows as HTML, so it is never users' text
};

struct VectorLayer {
    std::string name;
    std::vector<std::string> fields;
    std::vector<VectorRow> rows{};
};

/// As RFC 7946 has it, or in the grid's own metres if it has no coordinate system.
std::string geojson_of(const VectorLayer& layer, const Grid& grid);

/// Layers without rows are left out. The grid must have a coordinate system.
std::string kmz_of(std::span<const VectorLayer> layers, const Grid& grid, const std::string& title);

}  // namespace scoria
