#include "hazard/ensemble/odds.hpp"

#include <fstream>

#include "core/error.hpp"
#include "io/files.hpp"

namespace scoria {
namespace {

// Neighbouring places whose values lie together in the file.
struct Band {
    std::uint32_t first_place = 0;
    std::size_t start = 0;  // in values
    std::size_t size = 0;
};

class Spill {
public:
    Spill(const std::filesystem::path& folder, std::span<const std::uint32_t> counts, std::size_t in_memory)
        : name_(temporary_name(folder / "percentiles")),
          file_(name_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary) {
        std::filesystem::remove(name_);
        std::size_t total = 0;
        for (std::uint32_t place = 0; place < counts.size(); total += counts[place++]) {
            if (bands_.empty() || total - bands_.back().start >= in_memory) bands_.push_back({place, total});
        }
    }

    void add(std::span<const ReachedCell> cells) {
        for (std::size_t i = bands_.size(); i-- > 0;) {
            Band& band = bands_[i];
            const std::span<const ReachedCell> part(
                std::ranges::lower_bound(cells, band.first_place, {}, &ReachedCell::cell), cells.end());
            if (part.empty()) continue;
            file_.seekp(bytes_of(band.start + band.size));
            file_.write(reinterpret_cast<const char*>(part.data()), bytes_of(part.size()));
            band.size += part.size();
            cells = cells.first(cells.size() - part.size());
        }
    }

    [[nodiscard]] const std::vector<Band>& bands() const { return bands_; }

    std::vector<ReachedCell> read(const Band& band) {
        std::vector<ReachedCell> cells(band.size);
        file_.seekg(bytes_of(band.start));
        if (!file_.read(reinterpret_cast<char*>(cells.data()), bytes_of(band.size)))
            throw Failure("cannot keep the members' values in {}; is the disk full?",
                          name_.parent_path().string());
        return cells;
    }

private:
    static std::streamsize bytes_of(std::size_t cells) {
        return static_cast<std::streamsize>(cells * sizeof(ReachedCell));
    }

    std::filesystem::path name_;
    std::fstream file_;
    std::vector<Band> bands_;
};

// `values` are those of one place, in order of arrival.
void rank_values(std::span<ReachedCell> values, std::int64_t members, Odds& odds) {
    const std::uint32_t place = values[0].cell;
    odds.probability[place] = single(static_cast<double>(values.size()) / static_cast<double>(members));
    odds.earliest[place] = values[0].arrival;
    odds.likely[place] = values[percentile_rank(50, std::ssize(values))].arrival;
    odds.latest[place] = values.back().arrival;
    for (std::size_t i = 0; i < percentiles.size(); ++i) {
        if (const std::int64_t rank = percentile_rank(percentiles.at(i), members); rank < std::ssize(values))
            odds.arrival.at(i)[place] = values[rank].arrival;
    }
    std::sort(values.begin(), values.end(),
              [](const ReachedCell& a, const ReachedCell& b) { return a.thickness < b.thickness; });
    for (std::size_t i = 0; i < percentiles.size(); ++i) {
        if (const std::int64_t rank =
                percentile_rank(percentiles.at(i), members) - (members - std::ssize(values));
            rank >= 0)
            odds.thickness.at(i)[place] = values[rank].thickness;
    }
}

}  // namespace

Odds odds_of(std::size_t places, std::int64_t members,
             const std::function<std::vector<ReachedCell>(std::int64_t)>& cells_of,
             const std::filesystem::path& scratch, std::size_t in_memory) {
    std::vector<std::uint32_t> counts(places);
    for (std::int64_t i = 0; i < members; ++i) {
        for (const ReachedCell& reached : cells_of(i)) ++counts.at(reached.cell);
    }
    Spill spill(scratch, counts, in_memory);
    for (std::int64_t i = 0; i < members; ++i) spill.add(cells_of(i));

    Odds odds{std::vector<float>(places), std::vector<float>(places, no_data), {}, {}};
    odds.likely = odds.latest = odds.earliest;
    odds.arrival.fill(odds.earliest);
    odds.thickness.fill(odds.probability);
    for (const Band& band : spill.bands()) {
        std::vector<ReachedCell> values = spill.read(band);
        std::sort(values.begin(), values.end(), [](const ReachedCell& a, const ReachedCell& b) {
            return a.cell != b.cell ? a.cell < b.cell : a.arrival < b.arrival;
        });
        for (std::size_t i = 0; i < values.size(); i += counts[values[i].cell])
            rank_values(std::span(values).subspan(i, counts[values[i].cell]), members, odds);
    }
    return odds;
}

}  // namespace scoria
