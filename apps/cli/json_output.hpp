#pragma once

#include <span>

#include "checks/check.hpp"
#include "checks/timings.hpp"
#include "validation/validation.hpp"

/// What each --json prints on standard output.
namespace scoria::cli {

void print_json(std::span<const Check> checks);
void print_json(std::span<const Timing> timings);
void print_json(std::span<const Bound> bounds);

}  // namespace scoria::cli
