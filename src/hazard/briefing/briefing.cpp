// Lays out the one page of a briefing.

#include "core/resources.hpp"
#include "core/text.hpp"
#include "hazard/briefing/handouts.hpp"
#include "io/map/footprint.hpp"
#include "io/map/hazard_maps.hpp"
#include "run/report/report_parts.hpp"

namespace scoria {
namespace {

constexpr Box sheet_of_a4 = {0, 0, 1240, 1754};
constexpr double points_in_a_pixel = 0.48;
constexpr int page_margin = 70;
constexpr int page_width = sheet_of_a4.width - 2 * page_margin;
constexpr int key_width = 230;
constexpr int row_height = 31;
constexpr std::size_t most_rows = 8;
constexpr Colour grey_ink = Colour::hex(0x59616b);
constexpr Colour panel_grey = Colour::hex(0xf1f3f5);
constexpr Colour alarm_red = Colour::hex(0xb3261e);

// The same scale and middle, with as much more of the grid as the room holds.
MapView filling(const MapView& view, const Box& room, const Grid& grid) {
    const Point middle = view.to_map(view.box.width / 2.0, view.box.height / 2.0);
    const double width = std::min(room.width * view.pixel_size, grid.east() - grid.west);
    const double height = std::min(room.height * view.pixel_size, grid.north - grid.south());
    return {{0, 0, std::max(static_cast<int>(width / view.pixel_size), 1),
             std::max(static_cast<int>(height / view.pixel_size), 1)},
            {std::min(std::max(middle.x - width / 2, grid.west), grid.east() - width),
             std::max(std::min(middle.y + height / 2, grid.north), grid.south() + height)},
            view.pixel_size};
}

class Briefing {
public:
    Briefing(const Outlook& outlook, const Phrases& phrases)
        : outlook_(outlook),
          phrases_(phrases),
          exposures_(exposures_of(outlook)),
          page_(sheet_of_a4.width, sheet_of_a4.height,
                {points_in_a_pixel, fmt::format("{}: {}", phrases.heading, outlook.scenario().heading())}) {
        for (const Exposure& one : exposures_) {
            if (one.chance > 0 && !one.is_reached) at_risk_.push_back(one);
        }
    }

    std::string pdf() {
        draw_heading();
        draw_figures(222);
        const std::string alarms = joined(alarm_texts(), " ");
        const int map_top = 358 + page_.paragraph({page_margin, 345, page_width, 80}, alarms,
                                                  {.size = 22, .colour = alarm_red});
        const int rows = static_cast<int>(std::min(at_risk_.size(), most_rows));
        const int table_top = 1500 - row_height * rows;
        draw_map_and_key({page_margin, map_top, page_width - key_width, table_top - 45 - map_top});
        draw_table(table_top, std::span(at_risk_).first(rows));
        draw_method(1590);
        return page_.pdf();
    }

private:
    [[nodiscard]] std::string time(double seconds) const {
        return phrases_.time(outlook_.scenario(), seconds);
    }
    [[nodiscard]] std::string length(double metres) const {
        return metres >= 1000 ? phrases_.number(metres / 1000) + "\u00a0km"
                              : phrases_.number(metres) + "\u00a0m";
    }
    [[nodiscard]] std::string area(double square_metres) const {
        return square_metres >= 1e4 ? phrases_.number(square_metres / 1e6) + " km²"
                                    : phrases_.number(square_metres) + " m²";
    }

    [[nodiscard]] std::vector<std::string> alarm_texts() const {
        std::vector<std::string> texts;
        const Tally& tally = outlook_.tally;
        if (outlook_.was_surprised) texts.emplace_back(phrases_.surprise);
        if (tally.leaving_the_map > 0)
            texts.push_back(filled(phrases_.leaves_the_map, tally.leaving_the_map));
        if (!tally.failed.empty()) texts.push_back(filled(phrases_.failed_members, tally.failed.size()));
        return texts;
    }

    void line_of_text(int left, int top, int width, const std::string& text, const TextStyle& style) {
        page_.paragraph({left, top, width, 0}, printable(text), style);
    }

    void draw_heading() {
        line_of_text(page_margin, 62, page_width, phrases_.heading,
                     {.size = 28, .colour = alarm_red, .bold = true});
        line_of_text(page_margin, 100, page_width, outlook_.scenario().heading(), {.size = 46, .bold = true});
        const std::string basis = outlook_.last_seen != nullptr
                                      ? filled(phrases_.mapped_on, time(outlook_.known_until()))
                                      : phrases_.not_mapped;
        line_of_text(page_margin, 166, page_width,
                     filled(phrases_.until, time(outlook_.scenario().duration)) + "  ·  " + basis,
                     {.size = 26});
    }

    void draw_figures(int top) {
        const std::vector<double>& runouts = outlook_.tally.runouts;
        const std::array<std::pair<std::string, std::string>, 3> figures = {
            {{area(outlook_.new_area(0.5)), phrases_.likely_area},
             {area(outlook_.new_area(0.05)), phrases_.possible_area},
             {length(percentile_of(runouts, 50)),
              filled(phrases_.runout, length(percentile_of(runouts, 90)))}}};
        const int width = (page_width - 20) / 3;
        int left = page_margin;
        for (const auto& [figure, meaning] : figures) {
            page_.fill({left, top, width, 112}, panel_grey);
            line_of_text(left + 14, top + 10, width - 28, figure, {.size = 40, .bold = true});
            page_.paragraph({left + 14, top + 58, width - 20, 50}, meaning, {.size = 19, .colour = grey_ink});
            left += width + 10;
        }
    }

    void draw_map_and_key(const Box& room) {
        MapContent sheet = base_sheet(outlook_.scenario(), outlook_.family.median().setup, outlook_.targets);
        const Raster chance = raster_of(outlook_.odds.probability, outlook_.grid());
        const Raster mapped = outlook_.mapped();
        Raster subject = chance;
        for (float& value : subject.values) value = value > 0 ? 1 : 0;
        add_extremes(subject, sheet.subject);
        sheet.cover = [&](Point place) {
            if (covers(mapped, place)) return Cover{mapped_lava_colour, 1};
            const CellIndex cell = chance.grid.cell_at(place);
            const float share = chance.has_data(cell.column, cell.row) ? chance.at(cell.column, cell.row) : 0;
            return share > 0 ? Cover{chance_colours.at(chance_class_of(share)), 1} : Cover{};
        };
        for (MapMarks& marks : sheet.marks) {
            if (marks.labels.empty()) continue;
            if (marks.labels.size() > most_map_labels) marks.labels.clear();
            for (std::size_t i = 0; i < std::min(at_risk_.size(), most_rows); ++i) {
                const std::pair<Point, std::string> label(at_risk_[i].target->place(),
                                                          at_risk_[i].target->name);
                if (at_risk_[i].target->kind() == "point" && std::ranges::count(marks.labels, label) == 0)
                    marks.labels.push_back(label);
            }
        }
        MapView view = filling(frame_map(sheet, {0, 0, room.width, room.height}), room, outlook_.grid());
        Canvas picture(view.box.width, view.box.height);
        draw_map(picture, view, sheet);
        view.box.left = room.left + (room.width - view.box.width) / 2;
        view.box.top = room.top + (room.height - view.box.height) / 2;
        page_.place(picture, view.box.left, view.box.top);
        page_.frame(view.box, ink, 1);
        draw_key(view.box.right() + 24, std::min(view.box.top, room.bottom() - 450), sheet);
    }

    void draw_key(int left, int top, const MapContent& sheet) {
        line_of_text(left, top, key_width - 24, phrases_.chance_of_lava, {.size = 23, .bold = true});
        const auto entry = [&](const std::string& meaning) {
            top += 36;
            line_of_text(left + 38, top, key_width - 56, meaning, {.size = 21});
            return Box{left, top, 28, 22};
        };
        const auto swatch = [&](Colour colour, const std::string& meaning) {
            const Box box = entry(meaning);
            page_.fill(box, colour);
            page_.frame(box, ink, 1);
        };
        for (std::size_t i = 0; i < chance_classes.size(); ++i)
            swatch(chance_colours.at(i), chance_class_text(i) + phrases_.percent_sign);
        top += 14;
        if (outlook_.last_seen != nullptr) swatch(mapped_lava_colour, phrases_.mapped_lava);
        const Box vent = entry(phrases_.vent);
        draw_vent_mark(page_, std::array{Point{vent.left + 14.0, vent.top + 13.0}});
        for (const MapMarks& marks : sheet.marks) {
            const Box box = entry(marks.colour == target_colour ? phrases_.places : phrases_.barrier);
            draw_marks_sample(page_, {1.0 * box.left, box.top + 11.0}, marks);
        }
    }

    void draw_table(int top, std::span<const Exposure> shown) {
        constexpr std::array<int, 6> edges = {0, 340, 500, 700, 900, page_width};
        const auto row = [&](const std::array<std::string, 5>& cells, bool is_heading) {
            for (std::size_t i = 0; i < cells.size(); ++i)
                line_of_text(page_margin + edges.at(i) + 6, top - 16, edges.at(i + 1) - edges.at(i) - 10,
                             cells.at(i), {.size = 22, .bold = is_heading});
            page_.fill({page_margin, top + 11, page_width, is_heading ? 2 : 1},
                       is_heading ? ink : Colour::hex(0xd1d9e0));
            top += row_height;
        };
        const auto& [chance, earliest, likely, latest] = phrases_.columns;
        if (!shown.empty()) row({phrases_.at_risk, chance, earliest, likely, latest}, true);
        for (const Exposure& one : shown)
            row({one.target->name, phrases_.percent(one.chance), time(one.earliest), time(one.likely),
                 time(one.latest)},
                false);
        std::string text = filled(phrases_.counts, at_risk_.size(),
                                  std::ranges::count(exposures_, true, &Exposure::is_reached));
        if (at_risk_.empty())
            text = exposures_.empty() ? phrases_.no_targets : phrases_.none_at_risk + (" " + text);
        const std::ptrdiff_t unknown =
            std::ranges::count_if(exposures_, [](const Exposure& one) { return std::isnan(one.chance); });
        if (unknown > 0) text += " " + filled(phrases_.unknown_targets, unknown);
        page_.paragraph({page_margin + 6, top - 10, page_width, 54}, text, {.size = 21});
    }

    void draw_method(int top) {
        const std::optional<DateTime>& zero = outlook_.scenario().time_zero;
        const std::string offset = zero && zero->zone.value_or(0) != 0 ? format_date(*zero).substr(19) : "";
        const std::string clock = !zero        ? phrases_.times_from_start
                                  : zero->zone ? filled(phrases_.dates_in, "UTC" + offset)
                                               : "";
        page_.paragraph({page_margin, top, page_width, 110},
                        fmt::format("{} {} Scoria {}.", filled(phrases_.method, outlook_.tally.done.size()),
                                    clock, version()),
                        {.size = 19, .colour = grey_ink});
    }

    const Outlook& outlook_;
    const Phrases& phrases_;
    std::vector<Exposure> exposures_;
    std::vector<Exposure> at_risk_;
    Canvas page_;
};

}  // namespace

std::string briefing_pdf(const Outlook& outlook, const Phrases& phrases) {
    return Briefing(outlook, phrases).pdf();
}

}  // namespace scoria
