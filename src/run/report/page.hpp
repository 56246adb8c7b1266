#pragma once

#include <span>
#include <string>
#include <vector>

#include "run/report/plot.hpp"

namespace scoria {

using PageRow = std::vector<std::string>;

/// With & < > and quotes as entities.
std::string html_text(std::string_view text);

/// A web page that needs no other file and runs no script. All that it is given is taken as text.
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

    [[nodiscard]] std::string html() const;

private:
    void element(std::string_view tag, std::string_view text);

    std::string html_;
};

}  // namespace scoria
