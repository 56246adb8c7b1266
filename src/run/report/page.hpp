#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "run/report/plot.hpp"

namespace scoria {

using PageRow = std::vector<std::string>;

/// With & < > and quotes as entities.
std::string html_text(std::string_view text);

/// A web page that needs no other file, and runs no script unless it has a zoomable map. All that it is given
/// is taken as text.
class Page {
public:
    Page(const std::string& title, const std::string& subtitle);

    void heading(std::string_view text);
    void paragraph(std::string_view text);
    void list(std::span<const std::string> items, bool alarming = false);
    void code(std::string_view text);

    /// Headline figures, each a value and what it is.
    void figures(const std::vector<std::pair<std::string, std::string>>& all);

    /// The first row has the headings. A long table is cut short, and says that the rest is in `file`.
    void table(const std::vector<PageRow>& rows, std::string_view file = "");

    void picture(std::string_view png, std::string_view caption);
    void plots(std::span<const Plot> all);

    /// `json` is what run/report/zoomable_map.js shows. A page has room for one.
    void zoomable_map(std::string_view json);
    /// What `add` adds is hidden until the reader opens it.
    void folded(std::string_view title, const std::function<void()>& add);

    /// What `add` adds stands in one row.
    void side_by_side(const std::function<void()>& add);

    [[nodiscard]] std::string html() const;

private:
    void element(std::string_view tag, std::string_view text);

    std::string title_;
    std::string html_;  // of its body
    bool has_map_ = false;
};

}  // namespace scoria
