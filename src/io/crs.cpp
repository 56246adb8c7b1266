#include "io/crs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/error.hpp"
#include "io/gdal_support.hpp"

namespace scoria {
namespace {

std::optional<Point> transformed(Point point, const gdal::Crs& from, const gdal::Crs& to) {
    if (!from || !to) return std::nullopt;
    const std::unique_ptr<void, gdal::Releaser<OCTDestroyCoordinateTransformation>> transformation(
        OCTNewCoordinateTransformation(from.get(), to.get()));
    if (!transformation || OCTTransform(transformation.get(), 1, &point.x, &point.y, nullptr) == 0)
        return std::nullopt;
    return point;
}

}  // namespace

Projection::Projection(const std::string& from, const std::string& to) {
    const gdal::Crs source = gdal::parse_crs(from);
    const gdal::Crs target = gdal::parse_crs(to);
    needed_ = source && target && OSRIsSame(source.get(), target.get()) == 0;
    if (needed_)
        transformation_.reset(OCTNewCoordinateTransformation(source.get(), target.get()),
                              OCTDestroyCoordinateTransformation);
}

std::optional<Point> Projection::operator()(Point point) const {
    if (!needed_) return point;
    const bool moved =
        transformation_ && OCTTransform(transformation_.get(), 1, &point.x, &point.y, nullptr) != 0;
    return moved && std::abs(point.x) + std::abs(point.y) < 1e12 ? std::optional(point) : std::nullopt;
}

std::string known_crs(const std::string& text, std::string_view key) {
    const gdal::Crs crs = gdal::parse_crs(text);
    if (!crs)
        throw InputError(R"({} = "{}" is not a known coordinate system; write it like "EPSG:32633")", key,
                         text);
    return gdal::wkt_of(crs.get());
}

bool is_geographic(const std::string& text) {
    const gdal::Crs crs = gdal::parse_crs(text);
    return crs && OSRIsGeographic(crs.get()) != 0;
}

std::string crs_identifier(const std::string& wkt) {
    const gdal::Crs crs = gdal::parse_crs(wkt);
    if (!crs) return "";
    if (OSRGetAuthorityCode(crs.get(), nullptr) == nullptr) OSRAutoIdentifyEPSG(crs.get());
    const char* const authority = OSRGetAuthorityName(crs.get(), nullptr);
    const char* const code = OSRGetAuthorityCode(crs.get(), nullptr);
    return authority != nullptr && code != nullptr ? fmt::format("{}:{}", authority, code) : wkt;
}

std::string crs_name(const std::string& wkt) {
    const gdal::Crs crs = gdal::parse_crs(wkt);
    return crs && OSRGetName(crs.get()) != nullptr ? OSRGetName(crs.get()) : "local coordinates";
}

bool is_metric(const std::string& text) {
    const gdal::Crs crs = gdal::parse_crs(text);
    return crs && OSRIsProjected(crs.get()) != 0 &&
           std::abs(OSRGetLinearUnits(crs.get(), nullptr) - 1) < 1e-6;
}

std::string metric_crs(const std::string& text) {
    if (!is_metric(text)) {
        throw InputError(R"(terrain.crs = "{}" is not a coordinate system in metres, such as "EPSG:32633")",
                         text);
    }
    return gdal::wkt_of(gdal::parse_crs(text).get());
}

std::optional<Point> from_lonlat(Point lonlat, const std::string& wkt) {
    return transformed(lonlat, gdal::parse_crs("EPSG:4326"), gdal::parse_crs(wkt));
}

std::optional<int> utm_code(Point place, const std::string& wkt) {
    const std::optional<Point> lonlat =
        transformed(place, gdal::parse_crs(wkt), gdal::parse_crs("EPSG:4326"));
    if (!lonlat || !(std::abs(lonlat->x) <= 360)) return std::nullopt;
    return (lonlat->y < 0 ? 32701 : 32601) + static_cast<int>((lonlat->x + 540) / 6) % 60;
}

double scale_error(Point place, const std::string& wkt) {
    constexpr double step_length = 100;  // m
    constexpr double radians = std::numbers::pi / 180;
    const gdal::Crs crs = gdal::parse_crs(wkt);
    if (!crs || OSRIsProjected(crs.get()) == 0) return 0;
    const gdal::Crs globe(OSRCloneGeogCS(crs.get()));
    OSRSetAxisMappingStrategy(globe.get(), OAMS_TRADITIONAL_GIS_ORDER);
    const double radius = OSRGetSemiMajor(crs.get(), nullptr);
    const double squash =
        1 - std::pow(OSRGetSemiMinor(crs.get(), nullptr) / radius, 2);  // eccentricity squared
    const std::optional<Point> start = transformed(place, crs, globe);
    double worst = 0;
    for (const Point end_on_map :
         {Point{place.x + step_length, place.y}, Point{place.x, place.y + step_length}}) {
        const std::optional<Point> end = transformed(end_on_map, crs, globe);
        if (!start || !end) continue;
        const double bulge = 1 - squash * std::pow(std::sin(start->y * radians), 2);
        const double east = std::remainder(end->x - start->x, 360) * std::cos(start->y * radians);
        const double north = (end->y - start->y) * (1 - squash) / bulge;
        worst = std::max(
            worst,
            std::abs(step_length / (std::hypot(east, north) * radians * radius / std::sqrt(bulge)) - 1));
    }
    return worst;
}

}  // namespace scoria
