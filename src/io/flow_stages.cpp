#include "io/flow_stages.hpp"

#include <algorithm>
#include <set>

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/polygons.hpp"
#include "scenario/tables/data_table.hpp"

namespace scoria {
namespace {

using AttributeValues = std::map<std::string, std::set<std::string>>;

bool holds_dates(const AttributeValues::value_type& attribute) {
    const auto is_packed_date = [](const std::string& text) {
        return text.size() == 8 &&
               is_date(text.substr(0, 4) + "-" + text.substr(4, 2) + "-" + text.substr(6));
    };
    return has_word(words_of(attribute.first), {"date", "datetime", "time", "day", "days", "hour", "hours",
                                                "year", "fecha", "datum", "giorno", "jour", "dia"}) ||
           std::ranges::all_of(attribute.second, is_date) ||
           std::ranges::all_of(attribute.second, is_packed_date);
}

// As "Day 1" and "Day 3".
bool holds_numbered_names(const AttributeValues::value_type& attribute) {
    const auto is_numbered = [](const std::string& text) {
        return !looks_numeric(text) && text.find_first_of("0123456789") != std::string::npos;
    };
    const auto stem = [](const std::string& text) {
        return text.substr(0, std::min<std::size_t>(text.find_first_of("0123456789"), 4));
    };
    return std::ranges::all_of(attribute.second, is_numbered) &&
           std::ranges::count(attribute.second, stem(*attribute.second.begin()), stem) ==
               std::ssize(attribute.second);
}

}  // namespace

void refuse_stages(std::span<const Feature> features, const VectorSource& source,
                   std::vector<std::string>& warnings) {
    const std::string name = source.file.string();
    const gdal::Geometry polygons(OGR_G_CreateGeometry(wkbMultiPolygon));
    AttributeValues varying;
    bool has_lines = false;
    for (const Feature& feature : features) {
        for (FeaturePart part : feature.parts) {
            if (part.kind == FeaturePart::Kind::point) continue;
            for (const auto& [field, value] : feature.attributes) varying[field].insert(value);
            const std::vector<Point>& ring = part.rings[0];
            const bool is_open = part.kind == FeaturePart::Kind::line &&
                                 (ring.size() < 4 || distance(ring.front(), ring.back()) > 0);
            has_lines = has_lines || is_open;
            part.kind = FeaturePart::Kind::area;
            if (!is_open) OGR_G_AddGeometry(polygons.get(), gdal::geometry_of(part).get());
        }
    }
    std::erase_if(varying,
                  [](const AttributeValues::value_type& attribute) { return attribute.second.size() < 2; });
    OGR_G_CloseRings(polygons.get());
    const bool overlaps = gdal::overlap_share(polygons.get()) > 0.01;
    auto stages = std::ranges::find_if(varying, holds_dates);
    if (stages == varying.end() && overlaps) stages = std::ranges::find_if(varying, holds_numbered_names);
    if (stages == varying.end()) return;
    const auto& [field, values] = *stages;
    const std::string several = fmt::format("{} has outlines of {} dates or stages ({} is {} to {})", name,
                                            values.size(), field, *values.begin(), *values.rbegin());
    if (source.where.empty() && (overlaps || has_lines)) {
        throw InputError(R"({}; choose one with where = "{} = {}" or --where, or merge them with "1 = 1")",
                         several, field,
                         parse_number(*values.rbegin()) ? *values.rbegin() : "'" + *values.rbegin() + "'");
    }
    warnings.push_back(several + "; all their ground counts as one flow");
}

}  // namespace scoria
