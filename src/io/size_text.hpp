#pragma once

#include <string>

/// Sizes as maps and reports give them.
namespace scoria {

std::string length_text(double metres);
std::string area_text(double square_metres);
std::string volume_text(double cubic_metres);

}  // namespace scoria
