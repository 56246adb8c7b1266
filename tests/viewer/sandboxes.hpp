#pragma once

#include "core/random.hpp"
#include "io/checkpoint.hpp"
#include "run/run.hpp"
#include "support/support.hpp"
#include "viewer/sandbox.hpp"

namespace scoria::test {

using viewer::Sandbox;

class Sandboxes : public testing::Test {
protected:
    static constexpr Point middle{500300, 4179800};

    static EventSettings mound(Point centre, double radius, double height) {
        return {.raise = height, .position = {centre.x, centre.y}, .radius = radius};
    }

    void take(int macro_steps) {
        for (int i = 0; i < macro_steps; ++i) sandbox.advance(infinity);
    }

    State replayed(const std::filesystem::path& file) {
        const RunOptions options{.folder = scratch / "replay",
                                 .backend = BackendRequest::cpu,
                                 .overwrite = true,
                                 .pictures = false};
        run_scenario(load_scenario(file.string()), options);
        return read_checkpoint(scratch / "replay/checkpoint.h5").state;
    }

    // Without the skin, which a run with no pictures does not carry.
    static bool same_flow(const State& replay, const State& seen) {
        return replay.clock.time == seen.clock.time && replay.tiles == seen.tiles &&
               std::ranges::all_of(replay.layers, [&](const auto& layer) {
                   return layer.second == seen.layers.at(layer.first);
               });
    }

    void edit_at_random(std::uint64_t seed, int turn) {
        const auto draw = [&](int which) { return random_unit(seed, turn, which); };
        const Point at{middle.x - 200 * draw(0), middle.y + 100 * draw(1) - 50};
        const std::size_t vent = sandbox.scenario().vents.size() - 1;
        const std::vector<std::function<void()>> edits = {
            [&] {
                sandbox.open_vent({at, {at.x + 30, at.y + 40}}, 1 + 9 * draw(2));
            },
            [&] { sandbox.shut_vent(vent); },
            [&] {
                sandbox.change_vent(sandbox.is_open(vent) ? vent : sandbox.open_vent({at}, 2), "rate", "7");
            },
            [&] { sandbox.add_event(mound(at, 40, 8 * draw(2) - 4)); },
            [&] {
                sandbox.add_event({.raise = 3, .line = coordinates_of({at, middle}), .width = 5});
            },
            [&] {
                sandbox.change("lava.temperature",
                               std::to_string(1380 + 40 * draw(2)).insert(0, "\"") + " K\"");
            },
            [&] { sandbox.limit_tick(std::exp2(std::floor(10 * draw(2)))); },
            [&] { sandbox.undo(); },
            [&] {
                sandbox.draw(
                    {.radius = 20, .stroke = coordinates_of({at, middle}), .duration = 3 * draw(2) + 0.1}, 10,
                    false);
            },
        };
        edits[static_cast<std::size_t>(draw(3) * static_cast<double>(edits.size()))]();
        take(static_cast<int>(30 * draw(4) * draw(4)));
        if (draw(5) < 0.5) sandbox.run_until(sandbox.time() + draw(6));  // the next edit comes within a step
    }

    Scratch scratch;
    std::filesystem::path file = write_small_scenario(scratch);
    Sandbox sandbox{open_source(file.string()), {}};
};

class EruptingSandboxes : public Sandboxes {
protected:
    void stir(int turn, double draw) {
        const auto fountain = [&] {
            const std::size_t last = sandbox.scenario().vents.size() - 1;
            return sandbox.is_open(last) && sandbox.scenario().vents[last].pressure
                       ? last
                       : sandbox.open_vent({middle, {middle.x + 20, middle.y}}, 4, 2e5);
        };
        if (turn % 8 == 0) sandbox.change_vent(fountain(), "gas", draw < 0.5 ? "0.003" : "0.0001");
        if (turn % 8 == 2) sandbox.add_event({.position = {middle.x + 100 * draw, middle.y}, .blast = 1e11});
        if (turn % 8 == 4) sandbox.change_vent(fountain(), "cycle", draw < 0.5 ? "pulsed" : "strombolian");
        if (turn % 8 == 6) sandbox.change("wind.speed", std::to_string(10 * draw));
        if (turn == 11) sandbox.add_event({.incline = 2 * degree, .direction = 0});
    }
};

}  // namespace scoria::test
