#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "checks/check.hpp"
#include "compute/backend.hpp"

/// The known answers of the render group. Each runs the renderer's own shaders on the back end's device.
namespace scoria::render_checks {

std::vector<Check> black_body(const Backend& backend);
std::vector<Check> glowing_disc(const Backend& backend);
std::vector<Check> zenith_transmittance(const Backend& backend);
std::vector<Check> bloom_energy(const Backend& backend);
std::vector<Check> crust_motion(const Backend& backend);

inline constexpr std::array cases = std::to_array<CheckCase>({
    {"black_body", black_body},
    {"glowing_disc", glowing_disc},
    {"zenith_transmittance", zenith_transmittance},
    {"bloom_energy", bloom_energy},
    {"crust_motion", crust_motion},
});

}  // namespace scoria::render_checks
