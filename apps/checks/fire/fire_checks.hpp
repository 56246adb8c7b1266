#pragma once

#include <array>
#include <span>

#include "checks/check.hpp"
#include "checks/timings.hpp"

/// The known answers of the fire group. Each runs the real shaders on the back end's device.
namespace scoria::fire_checks {

std::vector<Check> projection(const Backend& backend);
std::vector<Check> slab(const Backend& backend);
std::vector<Check> burning_cell(const Backend& backend);
std::vector<Check> burner(const Backend& backend);

/// The forge's flames at each of these qualities against those at the first, and the smoke in its masonry.
std::vector<Check> forge_at(const Backend& backend, std::span<const std::string_view> qualities);
/// At every quality.
std::vector<Check> forge(const Backend& backend);

inline constexpr std::array cases = std::to_array<CheckCase>({
    {"projection", projection},
    {"slab", slab},
    {"burning_cell", burning_cell},
    {"burner", burner},
    {"forge", forge},
});

/// Times the multigrid against Jacobi sweeps and at three sizes, and a step of the forge at each quality.
void time_fire(const Backend& backend, const TimingSink& report);

}  // namespace scoria::fire_checks
