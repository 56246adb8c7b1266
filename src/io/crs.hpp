#pragma once

#include <memory>
#include <optional>
#include <string>

#include "world/grid.hpp"

namespace scoria {

inline constexpr const char* lonlat_crs = "EPSG:4326";

/// Takes points from one coordinate system to another. If either is unknown, it leaves them as they are.
class Projection {
public:
    Projection(const std::string& from, const std::string& to);

    /// Nothing for a point that has no place in the second.
    std::optional<Point> operator()(Point point) const;

private:
    bool needed_ = false;
    std::shared_ptr<void> transformation_;
};

/// The WKT of text such as "EPSG:32633". Throws InputError, naming the key that gave it, if it is unknown.
std::string known_crs(const std::string& text, std::string_view key);

bool is_geographic(const std::string& text);

/// "EPSG:32633" if the system has such a code, and otherwise its WKT. Empty for local metres.
std::string crs_identifier(const std::string& wkt);

/// A name for people, such as "WGS 84 / UTM zone 33N".
std::string crs_name(const std::string& wkt);

/// Whether the text names a projected system in metres.
bool is_metric(const std::string& text);

/// The WKT of a system in metres, from text such as "EPSG:32633". Throws InputError for any other.
std::string metric_crs(const std::string& text);

/// A WGS 84 longitude and latitude in the given system, if it has a place there.
std::optional<Point> from_lonlat(Point lonlat, const std::string& wkt);

/// The EPSG code of the UTM zone in which a place lies.
std::optional<int> utm_code(Point place, const std::string& wkt);

/// How far a short distance on the map at `place` is from that on the ground, as a share, in the worse of x
/// and y.
double scale_error(Point place, const std::string& wkt);

}  // namespace scoria
