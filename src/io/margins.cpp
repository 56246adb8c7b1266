#include "io/margins.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "io/polygons.hpp"

namespace scoria {
namespace {

constexpr double widest_gap = 0.02;  // of the length, as where a GPS track round a flow ends

double length_of(const std::vector<Point>& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
    return length;
}

// Short lines that join loose ends in pairs, the nearest first.
std::vector<std::vector<Point>> bridges_between(const std::vector<std::vector<Point>>& lines) {
    std::map<std::pair<double, double>, int> meetings;
    double open_length = 0;
    for (const std::vector<Point>& line : lines) {
        for (const Point end : {line.front(), line.back()}) ++meetings[{end.x, end.y}];
        if (distance(line.front(), line.back()) > 0) open_length += length_of(line);
    }
    std::vector<Point> loose;  // from west to east
    for (const auto& [end, count] : meetings) {
        if (count == 1) loose.push_back({end.first, end.second});
    }
    // The more pieces there are, the shorter each is.
    const double reach =
        widest_gap * open_length / std::sqrt(std::max(static_cast<double>(loose.size()) / 2, 1.0));
    std::vector<std::tuple<double, std::size_t, std::size_t>> gaps;
    for (std::size_t i = 0; i < loose.size(); ++i) {
        for (std::size_t k = i + 1; k < loose.size() && loose[k].x - loose[i].x <= reach; ++k) {
            if (const double gap = distance(loose[i], loose[k]); gap <= reach) gaps.emplace_back(gap, i, k);
        }
    }
    std::sort(gaps.begin(), gaps.end());
    std::vector<bool> is_joined(loose.size());
    std::vector<std::vector<Point>> bridges;
    for (const auto& [gap, i, k] : gaps) {
        if (is_joined[i] || is_joined[k]) continue;
        is_joined[i] = is_joined[k] = true;
        bridges.push_back({loose[i], loose[k]});
    }
    return bridges;
}

// In how many of the faces' holes a face lies.
int depth_of(const FeaturePart& face, const std::vector<gdal::Geometry>& holed_shells,
             const gdal::Geometry& own_shell) {
    const gdal::Geometry inside(OGR_G_PointOnSurface(gdal::geometry_of(face).get()));
    return static_cast<int>(std::ranges::count_if(holed_shells, [&](const gdal::Geometry& shell) {
        return &shell != &own_shell && shell && inside && OGR_G_Contains(shell.get(), inside.get()) != 0;
    }));
}

}  // namespace

EnclosedGround ground_enclosed_by(const std::vector<std::vector<Point>>& lines) {
    const gdal::Geometry all(OGR_G_CreateGeometry(wkbMultiLineString));
    for (const std::vector<std::vector<Point>>& group : {lines, bridges_between(lines)}) {
        for (const std::vector<Point>& line : group)
            OGR_G_AddGeometry(all.get(), gdal::geometry_of({FeaturePart::Kind::line, {line}}).get());
    }
    // A union splits lines where they cross.
    const gdal::Geometry noded(
        OGR_G_Union(all.get(), gdal::geometry_of({FeaturePart::Kind::point, {{lines[0][0]}}}).get()));
    if (!noded) throw Failure("cannot join the lines of an outline: {}", gdal::last_error());
    const double length = OGR_G_Length(noded.get());
    const gdal::Geometry network(OGR_G_ForceToMultiLineString(OGR_G_Clone(noded.get())));
    const gdal::Geometry polygons(OGR_G_Polygonize(network.get()));
    std::vector<FeaturePart> faces;
    gdal::collect_parts(polygons.get(), faces);

    std::vector<gdal::Geometry> holed_shells(faces.size());
    const gdal::Geometry rims(OGR_G_CreateGeometry(wkbMultiLineString));
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (faces[i].rings.size() > 1)
            holed_shells[i] = gdal::geometry_of({FeaturePart::Kind::area, {faces[i].rings[0]}});
        OGR_G_AddGeometry(rims.get(),
                          gdal::geometry_of({FeaturePart::Kind::line, {faces[i].rings[0]}}).get());
    }
    EnclosedGround ground;
    const gdal::Geometry unused(faces.empty() ? nullptr : OGR_G_Difference(network.get(), rims.get()));
    ground.open_share = !unused                            ? 1
                        : OGR_G_IsEmpty(unused.get()) != 0 ? 0
                                                           : OGR_G_Length(unused.get()) / length;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const bool is_island = depth_of(faces[i], holed_shells, holed_shells[i]) % 2 == 1;
        ground.islands += is_island ? 1 : 0;
        if (!is_island) ground.areas.push_back(faces[i]);
    }
    return ground;
}

}  // namespace scoria
