#pragma once

#include "hazard/family.hpp"
#include "simulation/measures.hpp"

namespace scoria {

inline constexpr int member_format = 1;

/// A cell that lava reached.
struct ReachedCell {
    std::uint32_t cell;
    float thickness;  // m, at the end
    float arrival;    // s
};

/// What an ensemble keeps of one member.
struct Member {
    std::int64_t number = 0;
    std::string identity;                                // the digest of its inputs
    std::string failure;                                 // its cause, if it failed
    std::vector<std::pair<std::string, double>> inputs;  // what was drawn, in SI
    std::vector<std::string> warnings;
    Measures flow;
    double solver_seconds = 0;
    std::vector<ReachedCell> cells;               // in order
    std::map<std::string, std::string> labels{};  // of the inputs that are choices among texts

    // Of a forecast's member that has stopped at an observation:
    Quantiles quantiles{};
    std::string checkpoint{};
};

/// Makes members ready, as an ensemble has them. A forecast's begin and end in other ways. Several threads
/// may use it at once.
class MemberSource {
public:
    explicit MemberSource(const Family& family) : family_(family) {}
    MemberSource(const MemberSource&) = delete;
    MemberSource& operator=(const MemberSource&) = delete;
    virtual ~MemberSource() = default;

    [[nodiscard]] const Family& family() const { return family_; }

    [[nodiscard]] virtual Scenario drawn(std::int64_t number) const { return family_.member(number); }
    /// It gives the member its identity, and may change the variant's duration.
    virtual Simulation begin(Variant& variant, Member& member, const Backend& backend) const;
    virtual void end(const Simulation& /*simulation*/, Member& /*member*/) const {}

private:
    const Family& family_;
};

std::string identity_of(const Variant& variant);

/// Sets the member's `inputs`.
void note_inputs(const Variant& variant, Member& member);

/// Simulates a member by one macro step at a time, so that several can take turns.
class MemberRun {
public:
    MemberRun(const MemberSource& source, std::int64_t number, const std::function<Backend()>& backend);

    /// False once it has ended or failed.
    bool advance();
    /// A failure is in it, and is not thrown.
    [[nodiscard]] const Member& member() const { return member_; }

private:
    void note_results();

    const MemberSource& source_;
    Member member_;
    double duration_ = 0;
    std::unique_ptr<Simulation> simulation_;
};

/// As CBOR, for a file or another rank.
std::string encoded(const Member& member);

/// Nothing if the bytes are damaged. Throws InputError if they are of a newer format.
std::optional<Member> decoded_member(std::string_view bytes);

/// Of its file in an ensemble's folder.
std::string member_name(std::int64_t number);
std::filesystem::path member_file(const std::filesystem::path& folder, std::int64_t number);

/// Nothing if its file is missing or damaged.
std::optional<Member> member_in_file(const std::filesystem::path& file, std::int64_t number);
std::optional<Member> stored_member(const std::filesystem::path& folder, std::int64_t number);
/// The same, but that is a Failure.
Member finished_member(const std::filesystem::path& folder, std::int64_t number);

}  // namespace scoria
