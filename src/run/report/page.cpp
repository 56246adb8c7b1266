#include "run/report/page.hpp"

#include <fmt/format.h>

#include "core/resources.hpp"
#include "io/base64.hpp"

namespace scoria {

namespace {

constexpr const char* leaflet_notice =
    "Leaflet, (c) Vladimir Agafonkin and CloudMade, under the two-clause BSD licence";

}  // namespace

std::string html_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        safe += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return safe;
}

Page::Page(const std::string& title, const std::string& subtitle) : title_(title) {
    element("h1", title);
    paragraph(subtitle);
}

void Page::element(std::string_view tag, std::string_view text) {
    html_ += fmt::format("<{0}>{1}</{0}>\n", tag, html_text(text));
}

void Page::heading(std::string_view text) {
    element("h2", text);
}

void Page::paragraph(std::string_view text) {
    element("p", text);
}

void Page::code(std::string_view text) {
    element("pre", text);
}

void Page::list(std::span<const std::string> items, bool alarming) {
    if (items.empty()) return;
    html_ += alarming ? R"(<ul class="alarming">)" : "<ul>";
    for (const std::string& item : items) element("li", item);
    html_ += "</ul>\n";
}

void Page::figures(const std::vector<std::pair<std::string, std::string>>& all) {
    html_ += R"(<div class="figures">)";
    for (const auto& [value, meaning] : all)
        html_ += fmt::format("<div><b>{}</b><span>{}</span></div>", html_text(value), html_text(meaning));
    html_ += "</div>\n";
}

void Page::table(const std::vector<PageRow>& rows, std::string_view file) {
    constexpr std::size_t longest = 501;
    html_ += R"(<div class="wide"><table>)";
    for (std::size_t i = 0; i < std::min(rows.size(), longest); ++i) {
        html_ += "<tr>";
        for (const std::string& cell : rows[i]) element(i == 0 ? "th" : "td", cell);
        html_ += "</tr>";
    }
    html_ += "</table></div>\n";
    if (rows.size() > longest)
        paragraph(fmt::format("The other {} rows are in {}.", rows.size() - longest, file));
}

void Page::picture(std::string_view png, std::string_view caption) {
    html_ += fmt::format(
        R"(<figure><img alt="{0}" src="data:image/png;base64,{1}"><figcaption>{0}</figcaption></figure>)",
        html_text(caption), base64(png));
}

void Page::plots(std::span<const Plot> all) {
    html_ += R"(<div class="plots">)";
    for (const Plot& plot : all) html_ += plot_svg(plot);
    html_ += "</div>\n";
}

void Page::zoomable_map(std::string_view json) {
    has_map_ = true;
    html_ +=
        R"(<div id="map"></div><label id="map-label" for="map-time"></label><input id="map-time" type="range">)"
        R"(<div id="map-key"></div><script id="map-data" type="application/json">)";
    for (const char letter : json) html_ += letter == '<' ? "\\u003c" : std::string(1, letter);
    html_ += "</script>\n";
}

void Page::folded(std::string_view title, const std::function<void()>& add) {
    html_ += "<details>";
    element("summary", title);
    add();
    html_ += "</details>\n";
}

void Page::side_by_side(const std::function<void()>& add) {
    html_ += R"(<div class="pair">)";
    add();
    html_ += "</div>\n";
}

std::string Page::html() const {
    const std::string scripts =
        !has_map_ ? ""
                  : fmt::format("<script>/* {} */\n{}\n</script><script>{}</script>\n", leaflet_notice,
                                resource("leaflet.js"), resource("run/report/zoomable_map.js"));
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title><style>{}{}</style></head><body>
{}{}</body></html>
)",
                       has_map_ ? "; script-src 'unsafe-inline'" : "", html_text(title_),
                       has_map_ ? resource("leaflet.css") : "", resource("run/report/report.css"), html_,
                       scripts);
}

}  // namespace scoria
