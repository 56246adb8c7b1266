#include "hazard/calibration/trials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/files.hpp"
#include "scenario/tables/delimited_text.hpp"

namespace scoria {

Trials::Trials(ResultFolder& folder, std::span<const DrawnValue> fitted)
    : folder_(folder), header_("jaccard,digest") {
    for (const DrawnValue& draw : fitted) header_ += "," + draw.key;
    header_ += ",failure";
    if (!folder.has("trials.csv")) return;
    const std::string text = read_file(folder.path() / "trials.csv");
    for (const std::string_view row : split(text, '\n')) {
        const std::vector<std::string_view> cells = split(row, ',');
        if (text.starts_with(header_) && row.ends_with(',') && parse_number(cells[0]))
            rows_[std::string(cells[1])] = row;
    }
}

std::optional<double> Trials::known(const std::string& identity) const {
    const std::lock_guard lock(mutex_);
    const auto row = rows_.find(identity);
    return row == rows_.end() || !row->second.ends_with(',') ? std::nullopt
                                                             : parse_number(split(row->second, ',')[0]);
}

std::size_t Trials::add(const Trial& trial) {
    const std::lock_guard lock(mutex_);
    std::string& row = rows_[trial.identity] = fmt::format("{},{}", trial.jaccard, trial.identity);
    for (const double value : trial.values) row += fmt::format(",{:.12g}", value);
    row += "," + text_cell(printable(trial.failure));
    if (!trials_.contains(trial.identity) || trial.point < trials_.at(trial.identity).point)
        trials_[trial.identity] = trial;
    save();
    return trials_.size();
}

std::vector<Trial> Trials::ranked() const {
    const std::lock_guard lock(mutex_);
    std::vector<Trial> all;
    all.reserve(trials_.size());
    for (const auto& [identity, trial] : trials_) all.push_back(trial);
    std::stable_sort(all.begin(), all.end(),
                     [](const Trial& a, const Trial& b) { return a.jaccard > b.jaccard; });
    return all;
}

void Trials::tidy() {
    const std::lock_guard lock(mutex_);
    std::erase_if(rows_, [this](const std::pair<const std::string, std::string>& row) {
        return !trials_.contains(row.first);
    });
    save();
}

void Trials::save() const {
    std::vector<std::string> rows;
    rows.reserve(rows_.size());
    for (const auto& [identity, row] : rows_) rows.push_back(row + "\n");
    std::sort(rows.begin(), rows.end(), std::greater());
    folder_.write("trials.csv", header_ + "\n" + joined(rows, ""));
}

}  // namespace scoria
