#include "render/black_body.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/mat3x3.hpp>

namespace scoria {
namespace {

// The CIE 1931 2° colour-matching functions, from 380 nm in steps of 10.
constexpr std::array observer = std::to_array<std::array<double, 3>>({
    {0.0014, 0.0000, 0.0065}, {0.0042, 0.0001, 0.0201}, {0.0143, 0.0004, 0.0679}, {0.0435, 0.0012, 0.2074},
    {0.1344, 0.0040, 0.6456}, {0.2839, 0.0116, 1.3856}, {0.3483, 0.0230, 1.7471}, {0.3362, 0.0380, 1.7721},
    {0.2908, 0.0600, 1.6692}, {0.1954, 0.0910, 1.2876}, {0.0956, 0.1390, 0.8130}, {0.0320, 0.2080, 0.4652},
    {0.0049, 0.3230, 0.2720}, {0.0093, 0.5030, 0.1582}, {0.0633, 0.7100, 0.0782}, {0.1655, 0.8620, 0.0422},
    {0.2904, 0.9540, 0.0203}, {0.4334, 0.9950, 0.0087}, {0.5945, 0.9950, 0.0039}, {0.7621, 0.9520, 0.0021},
    {0.9163, 0.8700, 0.0017}, {1.0263, 0.7570, 0.0011}, {1.0622, 0.6310, 0.0008}, {1.0026, 0.5030, 0.0003},
    {0.8544, 0.3810, 0.0002}, {0.6424, 0.2650, 0},      {0.4479, 0.1750, 0},      {0.2835, 0.1070, 0},
    {0.1649, 0.0610, 0},      {0.0874, 0.0320, 0},      {0.04677, 0.01700, 0},    {0.02270, 0.00821, 0},
    {0.01136, 0.004102, 0},   {0.00579, 0.002091, 0},   {0.002899, 0.001047, 0},  {0.00144, 0.00052, 0},
    {0.00069, 0.000249, 0},   {0.000332, 0.00012, 0},   {0.000166, 0.00006, 0},   {0.000083, 0.00003, 0},
    {0.000042, 0.000015, 0},
});

// As in shaders/black_body.glsl.
constexpr std::array table_temperatures = {500.0, 2000.0};
constexpr std::array table_stops = {-24.0, 20.0};

double temperature_of_stop(double stop) {
    std::array bracket = {400.0, 3000.0};
    for (int i = 0; i < 24; ++i) {
        const double middle = (bracket[0] + bracket[1]) / 2;
        bracket.at(std::log2(black_body_xyz(middle).y) < stop ? 0 : 1) = middle;
    }
    return bracket[0];
}

}  // namespace

glm::dvec3 black_body_xyz(double temperature) {
    constexpr double first_radiation = 1.191042972e-16;  // W m²/sr
    constexpr double second_radiation = 1.438776877e-2;  // m K
    constexpr double lumens_per_watt = 683;
    constexpr double spacing = 10e-9;
    glm::dvec3 sum(0);
    double wavelength = 380e-9;
    for (const std::array<double, 3>& response : observer) {
        const double radiance = first_radiation / (std::pow(wavelength, 5) *
                                                   std::expm1(second_radiation / (wavelength * temperature)));
        sum += glm::dvec3(response[0], response[1], response[2]) * radiance;
        wavelength += spacing;
    }
    return lumens_per_watt * spacing * sum;
}

glm::dvec3 black_body_colour(double temperature) {
    const glm::dmat3 srgb_from_xyz(3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415,
                                   1.0570);
    const glm::dvec3 xyz = black_body_xyz(temperature);
    const glm::dvec3 colour = srgb_from_xyz * (xyz / xyz.y);
    const double white = -std::min({colour.r, colour.g, colour.b, 0.0});
    return (colour + white) / (1 + white);
}

std::vector<float> black_body_table() {
    std::vector<float> texels;
    for (const bool by_temperature : {true, false}) {
        for (int i = 0; i < black_body_entries; ++i) {
            const double along = i / (black_body_entries - 1.0);
            const double temperature =
                by_temperature ? std::lerp(table_temperatures[0], table_temperatures[1], along)
                               : temperature_of_stop(std::lerp(table_stops[0], table_stops[1], along));
            const glm::dvec3 colour = black_body_colour(temperature);
            for (const double value :
                 {colour.r, colour.g, colour.b,
                  by_temperature ? std::log2(black_body_xyz(temperature).y) : temperature})
                texels.push_back(static_cast<float>(value));
        }
    }
    return texels;
}

}  // namespace scoria
