#include "hazard/ensemble/member_work.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/stopwatch.hpp"
#include "simulation/systems.hpp"
#include "world/passes/tile_batch.hpp"

namespace scoria {
namespace {

constexpr int most_gpu_workers = 4;  // each has a context, and a GPU takes those in turn

// As many as fit, even if each should cover the whole terrain.
int largest_batch(const Device& device, const Variant& variant, int workers) {
    const std::vector<double> starts = start_times(variant.setup);
    if (std::ranges::count_if(starts, [](double start) { return start < infinity; }) > 1) return 1;
    const Grid& grid = variant.setup.terrain->grid;
    const double tiles = (1.0 * grid.columns / tile_side + 4) * (1.0 * grid.rows / tile_side + 4);
    const double largest_group = tiles * group_stride(LayerGroup::lava_work) * sizeof(float);
    const double room =
        std::min(static_cast<double>(device.largest_buffer()), device.memory() / (4 * workers));
    return static_cast<int>(std::clamp(room / largest_group, 1.0, 2.0 * TileBatch::most_in_a_dispatch));
}

Backend gpu_of_this_thread(bool batched) {
    thread_local std::weak_ptr<TileBatch> shared;
    Backend backend = choose_backend(BackendRequest::gpu).backend;
    if (!batched) return backend;
    backend.batch = shared.expired() ? std::make_shared<TileBatch>(backend.device) : shared.lock();
    shared = backend.batch;
    return backend;
}

// How one process simulates members. A result is an encoded member, or empty if that was dropped.
struct MemberWork {
    int workers;
    Work work;
    std::string backend;  // for the log
};

MemberWork member_work(const MemberSource& source, BackendRequest request, std::int64_t members, int cores,
                       const std::function<bool()>& going) {
    MemberWork plan{static_cast<int>(std::clamp<std::int64_t>(members, 1, cores)), {}, "cpu"};
    std::function<Backend()> backend = [threads = cores / plan.workers] { return Backend{nullptr, threads}; };
    if (request == BackendRequest::gpu) {
        const Backend gpu = choose_backend(request).backend;
        plan.workers = std::min(plan.workers, most_gpu_workers);
        plan.work.jobs_each = static_cast<int>(
            std::clamp<std::int64_t>((members + plan.workers - 1) / plan.workers, 1,
                                     largest_batch(*gpu.device, source.family().median(), plan.workers)));
        plan.backend = fmt::format("gpu ({})", gpu.description());
        backend = [batched = plan.work.jobs_each > 1] { return gpu_of_this_thread(batched); };
    }
    plan.work.start = [&source, backend, going](std::int64_t number) -> Job {
        return [run = std::make_shared<MemberRun>(source, number, backend),
                going]() -> std::optional<std::string> {
            if (!run->advance()) return encoded(run->member());
            return going() ? std::nullopt : std::optional("");
        };
    };
    return plan;
}

}  // namespace

void lead_members(Ranks& ranks, const MemberSource& source, std::span<const std::int64_t> pending,
                  const EnsembleOptions& options,
                  const std::function<void(const Member&, const std::string&)>& keep) {
    std::atomic<bool> abandoned = false;
    const auto going = [&] { return !abandoned && options.going(); };
    const MemberWork plan = member_work(source, options.backend, std::ssize(pending) / ranks.count(),
                                        options.threads > 0 ? options.threads : ranks.cores(), going);
    options.on_note("Back end: " + plan.backend);
    options.on_note(fmt::format(
        "Running {} members, {} at a time{}", pending.size(), plan.workers * plan.work.jobs_each,
        ranks.count() > 1 ? fmt::format(" here, and others on {} more ranks", ranks.count() - 1) : ""));
    std::size_t given = 0;
    std::size_t ended = 0;
    const Stopwatch clock;
    double shown_at = 0;
    std::exception_ptr trouble;
    // A full disk winds the work down, so that the other ranks end in good order.
    const auto collect = [&](const std::string& bytes) {
        try {
            const std::optional<Member> member = decoded_member(bytes);
            if (!member) return;
            if (!member->failure.empty())
                options.on_warning(fmt::format("member {} failed: {}", member->number, member->failure));
            keep(*member, bytes);
        } catch (const std::runtime_error&) {
            trouble = std::current_exception();
            abandoned = true;
        }
        const std::size_t left = pending.size() - ++ended;
        options.on_member(options.runs - static_cast<std::int64_t>(left), options.runs);
        if (clock.wall_seconds() < shown_at + 5 || left == 0) return;
        shown_at = clock.wall_seconds();
        options.on_note(fmt::format(
            "{} of {} members done, about {} left", options.runs - static_cast<std::int64_t>(left),
            options.runs,
            format_duration(std::ceil(shown_at * static_cast<double>(left) / static_cast<double>(ended)))));
    };
    ranks.lead(
        plan.workers, plan.work,
        [&] { return given < pending.size() && going() ? std::optional(pending[given++]) : std::nullopt; },
        collect);
    if (trouble) std::rethrow_exception(trouble);
}

void follow_members(Ranks& ranks, const MemberSource& source, const EnsembleOptions& options) {
    const MemberWork plan =
        member_work(source, options.backend, std::max<std::int64_t>(options.runs / ranks.count(), 1),
                    options.threads > 0 ? options.threads : ranks.cores(), options.going);
    ranks.follow(plan.workers, plan.work);
}

}  // namespace scoria
