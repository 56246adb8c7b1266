#include "io/size_text.hpp"

#include <fmt/format.h>

namespace scoria {

std::string area_text(double square_metres) {
    return square_metres >= 1e5 ? fmt::format("{:.3g} km²", square_metres / 1e6)
                                : fmt::format("{:.5g} m²", square_metres);
}

std::string length_text(double metres) {
    return metres >= 1e3 ? fmt::format("{:.2f} km", metres / 1e3) : fmt::format("{:.4g} m", metres);
}

std::string volume_text(double cubic_metres) {
    return cubic_metres >= 1e5 ? fmt::format("{:.4g} million m³", cubic_metres / 1e6)
                               : fmt::format("{:.5g} m³", cubic_metres);
}

}  // namespace scoria
