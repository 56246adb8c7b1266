#pragma once

#include "hazard/workers.hpp"

namespace scoria {

/// The processes that mpirun or srun started together, or else this one alone. The first leads: it hands out
/// jobs one at a time and gets every result, so only it needs the result folder. There may be only one of
/// these in the life of a process, unless it is `alone`.
class Ranks {
public:
    /// Throws Failure if a launcher started several processes and they cannot reach each other.
    explicit Ranks(bool alone);
    Ranks(const Ranks&) = delete;
    Ranks& operator=(const Ranks&) = delete;
    /// The leader dismisses the others. One that fails among their jobs leaves that to the launcher.
    ~Ranks();

    [[nodiscard]] bool leads() const { return rank_ == 0; }
    [[nodiscard]] int count() const { return count_; }

    /// This process's share of its machine's cores.
    [[nodiscard]] int cores() const { return cores_; }

    /// Sets what the leader tells the others whenever it starts to lead.
    void brief(std::string briefing) { briefing_ = std::move(briefing); }

    /// Does the jobs that `next` gives, here and on the others, and passes each result to `collect`.
    void lead(int threads, const Work& work, const std::function<std::optional<std::int64_t>()>& next,
              const std::function<void(const std::string&)>& collect);

    /// For the others: waits until the leader next leads, and gives its briefing, or nothing if it does not.
    std::optional<std::string> await_leader();
    void follow(int threads, const Work& work);

private:
    bool joined_ = false;
    int rank_ = 0;
    int count_ = 1;
    int cores_ = 1;
    std::string briefing_;
    bool is_among_jobs_ = false;
};

}  // namespace scoria
