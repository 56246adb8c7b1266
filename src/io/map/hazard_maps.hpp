#pragma once

#include <array>

#include "io/map/colour_scale.hpp"
#include "io/map/map_sheet.hpp"

namespace scoria {

inline constexpr std::array<double, 7> chance_classes = {0.9, 0.75, 0.5, 0.25,
                                                         0.1, 0.05, 0};  // their lower limits
inline constexpr std::array<Colour, 7> chance_colours = {
    Colour::hex(0x4a0a28), Colour::hex(0x96122b), Colour::hex(0xd6322a), Colour::hex(0xf4732f),
    Colour::hex(0xfbae42), Colour::hex(0xfddc6e), Colour::hex(0xfff7b8)};
inline constexpr std::array<double, 6> change_classes = {0.5, 0.25, 0.1, -0.1, -0.25, -0.5};  // likewise
inline constexpr std::array change_colours = {
    Colour::hex(0xb2182b), Colour::hex(0xef8a62), Colour::hex(0xfddbc7), Colour::hex(0x9a9a9a),
    Colour::hex(0xd1e5f0), Colour::hex(0x67a9cf), Colour::hex(0x2166ac)};
inline constexpr Colour mapped_lava_colour = Colour::hex(0x3a3d42);

std::size_t chance_class_of(double chance);
/// Its range in percent, as in "50–75".
std::string chance_class_text(std::size_t index);

/// Days, hours or minutes, with the seconds in one.
std::pair<const char*, double> unit_for_arrivals(const Raster& arrival);

/// The other values become no-data.
Raster only_over(Raster raster, float least);

/// Values in the unit of their scale, with no-data where a map shows none.
struct ScaledRaster {
    Raster values;
    ColourScale scale;
};
ScaledRaster scaled_arrivals(Raster arrival);
ScaledRaster scaled_depths(Raster thickness);

// Each drapes a raster over a sheet that has its title, terrain, vents and marks, and gives a PNG file's
// bytes.

/// Shares from 0 to 1, in classes.
std::string probability_map(MapContent sheet, const Raster& probability);

/// Changes of such shares. Where there is none, ground that has a `chance` is grey.
std::string change_map(MapContent sheet, Raster change, const Raster& chance);

/// Seconds, with no-data for never.
std::string arrival_map(MapContent sheet, Raster arrival);

/// Metres.
std::string depth_map(MapContent sheet, Raster thickness);

}  // namespace scoria
