#include "hazard/ensemble/member.hpp"

#include <cstring>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "io/files.hpp"
#include "run/provenance.hpp"
#include "simulation/fields.hpp"
#include "world/world.hpp"

namespace scoria {
namespace {

constexpr std::size_t checksum_length = 16;

std::string checksum_of(std::string_view bytes) {
    return digest_of({{"", std::string(bytes)}});
}

std::vector<ReachedCell> reached_cells(const World& world) {
    const Raster thickness = thickness_raster(world);
    const Raster arrival = arrival_raster(world);
    std::vector<ReachedCell> cells;
    for (std::uint32_t i = 0; i < thickness.values.size(); ++i) {
        if (!std::isnan(arrival.values[i]) || thickness.values[i] > footprint_thickness)
            cells.push_back({i, thickness.values[i], std::fmin(arrival.values[i], single(world.clock.time))});
    }
    return cells;
}

void note_draws(const Scenario& scenario, Member& member) {
    member.inputs.clear();
    for (const DrawnValue& draw : scenario.draws) {
        member.inputs.emplace_back(draw.key, draw.value);
        if (!draw.label.empty()) member.labels[draw.key] = draw.label;
    }
}

}  // namespace

void note_inputs(const Variant& variant, Member& member) {
    note_draws(variant.scenario, member);
    for (std::size_t i = 0; i < variant.scenario.vents.size(); ++i) {
        if (!variant.scenario.vents[i].moves()) continue;
        member.inputs.emplace_back(fmt::format("vent.{}.x", i), variant.setup.vents[i].middle().x);
        member.inputs.emplace_back(fmt::format("vent.{}.y", i), variant.setup.vents[i].middle().y);
    }
}

std::string identity_of(const Variant& variant) {
    return identity_of(variant.setup, variant.scenario.duration, variant.start.branch);
}

Simulation MemberSource::begin(Variant& variant, Member& member, const Backend& backend) const {
    member.identity = identity_of(variant);
    return simulation_at(variant.start, variant.setup, backend);
}

MemberRun::MemberRun(const MemberSource& source, std::int64_t number, const std::function<Backend()>& backend)
    : source_(source) {
    member_.number = number;
    try {
        const Scenario drawn = source.drawn(number);
        note_draws(drawn, member_);
        Variant variant = source.family().prepared(drawn);
        note_inputs(variant, member_);
        member_.warnings = variant.warnings;
        simulation_ = std::make_unique<Simulation>(source.begin(variant, member_, backend()));
        duration_ = variant.scenario.duration;
    } catch (const std::exception& error) {
        member_.failure = error.what();
    }
}

bool MemberRun::advance() {
    if (!simulation_) return false;
    try {
        const Stopwatch stopwatch;
        const bool advanced = simulation_->advance(duration_);
        if (!advanced) simulation_->run_until(duration_);
        member_.solver_seconds += stopwatch.wall_seconds();
        if (advanced) return true;
        note_results();
    } catch (const std::exception& error) {
        member_.failure = error.what();
    }
    simulation_.reset();
    return false;
}

void MemberRun::note_results() {
    const World& world = simulation_->world();
    member_.flow = measure(world);
    member_.cells = reached_cells(world);
    source_.end(*simulation_, member_);
    if (!std::isfinite(member_.flow.balance_error)) throw Failure("its volumes are not finite");
    if (member_.flow.left_domain > 0)
        member_.warnings.emplace_back("lava left the map, so its area and run-out are lower bounds");
    if (world.particles.delayed || world.sph.delayed)
        member_.warnings.emplace_back("a pool of particles was full, so its vents were delayed");
    if (world.ledger.tephra_left_domain > 1e-3 * member_.flow.erupted)
        member_.warnings.emplace_back("tephra fell off the map or into no-data");
}

std::string encoded(const Member& member) {
    std::vector<std::uint8_t> cells(member.cells.size() * sizeof(ReachedCell));
    if (!cells.empty()) std::memcpy(cells.data(), member.cells.data(), cells.size());
    nlohmann::json record = {{"scoria_member_format", member_format},
                             {"number", member.number},
                             {"identity", member.identity},
                             {"failure", member.failure},
                             {"inputs", member.inputs},
                             {"warnings", member.warnings},
                             {"solver_seconds", member.solver_seconds},
                             {"cells", nlohmann::json::binary(std::move(cells))}};
    for (const NamedMember<Measures>& column : measure_columns)
        record["flow"][std::string(column.name)] = member.flow.*column.member;
    if (!member.labels.empty()) record["labels"] = member.labels;
    if (!member.checkpoint.empty()) {
        record["quantiles"] = member.quantiles;
        record["checkpoint"] = nlohmann::json::binary({member.checkpoint.begin(), member.checkpoint.end()});
    }
    std::string bytes;
    nlohmann::json::to_cbor(record, bytes);
    return bytes + static_cast<char>(0x60 + checksum_length) + checksum_of(bytes);  // a second item, of text
}

std::optional<Member> decoded_member(std::string_view bytes) {
    const std::string_view body = bytes.substr(0, bytes.size() - std::min(bytes.size(), checksum_length + 1));
    if (body.empty() || !bytes.ends_with(checksum_of(body))) return std::nullopt;
    try {
        const nlohmann::json record = nlohmann::json::from_cbor(body);
        if (const int format = record.at("scoria_member_format"); format > member_format)
            throw InputError(
                "the ensemble's members are in format {}, and this version of Scoria reads format {}", format,
                member_format);
        Member member{record.at("number"),         record.at("identity"),
                      record.at("failure"),        record.at("inputs"),
                      record.at("warnings"),       {},
                      record.at("solver_seconds"), {}};
        for (const NamedMember<Measures>& column : measure_columns)
            member.flow.*column.member = record.at("flow").value(std::string(column.name), 0.0);
        const std::vector<std::uint8_t>& cells = record.at("cells").get_binary();
        member.cells.resize(cells.size() / sizeof(ReachedCell));
        if (!member.cells.empty())
            std::memcpy(member.cells.data(), cells.data(), member.cells.size() * sizeof(ReachedCell));
        member.labels = record.value("labels", member.labels);
        if (record.contains("checkpoint")) {
            const std::vector<std::uint8_t>& checkpoint = record.at("checkpoint").get_binary();
            member.checkpoint.assign(checkpoint.begin(), checkpoint.end());
            member.quantiles = record.at("quantiles");
        }
        return member;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::string member_name(std::int64_t number) {
    return fmt::format("members/{:06}.cbor", number);
}

std::filesystem::path member_file(const std::filesystem::path& folder, std::int64_t number) {
    return folder / member_name(number);
}

std::optional<Member> member_in_file(const std::filesystem::path& file, std::int64_t number) {
    std::error_code error;
    if (!std::filesystem::exists(file, error)) return std::nullopt;
    std::optional<Member> member = decoded_member(read_file(file));
    return member && member->number == number ? member : std::nullopt;
}

std::optional<Member> stored_member(const std::filesystem::path& folder, std::int64_t number) {
    return member_in_file(member_file(folder, number), number);
}

Member finished_member(const std::filesystem::path& folder, std::int64_t number) {
    std::optional<Member> member = stored_member(folder, number);
    if (!member)
        throw Failure("{} has gone or is damaged; run the ensemble again",
                      member_file(folder, number).string());
    return std::move(*member);
}

}  // namespace scoria
