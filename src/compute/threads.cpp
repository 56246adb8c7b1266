#include "compute/threads.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <thread>
#include <vector>

namespace scoria {

struct Threads::Arena {
    explicit Arena(int count) : tasks(count) {}
    tbb::task_arena tasks;
};

Threads::Threads(int count) {
    const int cores = tbb::info::default_concurrency();
    arena_ = std::make_unique<Arena>(count > 0 ? std::min(count, cores) : cores);
}

Threads::~Threads() = default;

int Threads::count() const {
    return arena_->tasks.max_concurrency();
}

void Threads::for_ranges(std::size_t size, std::size_t grain,
                         const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t parts = std::min(size / grain, static_cast<std::size_t>(count()));
    if (parts <= 1) {
        work(0, size);
        return;
    }
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how oneTBB's library orders its tasks, so it gets the same parts on plain
    // threads.
    std::vector<std::jthread> plain;
    for (std::size_t part = 0; part < parts; ++part)
        plain.emplace_back(work, size * part / parts, size * (part + 1) / parts);
    return;
#endif
    // A static split sends the same tiles to the same core in every pass, where they are still in cache.
    arena_->tasks.execute([&] {
        tbb::parallel_for(
            std::size_t{0}, parts,
            [&](std::size_t part) { work(size * part / parts, size * (part + 1) / parts); },
            tbb::static_partitioner());
    });
}

}  // namespace scoria
