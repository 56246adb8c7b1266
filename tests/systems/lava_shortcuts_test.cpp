// What makes lava quick must not change where it goes.

#include "simulation/measures.hpp"
#include "simulation/systems.hpp"
#include "support/hummocks.hpp"
#include "support/support.hpp"
#include "systems/lava/lava_laws.hpp"
#include "world/layer_rasters.hpp"

namespace scoria::test {

// A copy knows nothing of the cells that the gate has shut, so its first macro step takes them all.
TEST(LavaGate, SkipsOnlyCellsThatWouldNotChange) {
    const scoria::Setup setup = poured_down_hummocks(0.3, 8 * 3600, 500);
    Simulation gated(setup, {nullptr, 1});
    Simulation whole(setup, {nullptr, 1});
    double roofed = 0;
    while (gated.advance(24 * 3600)) {
        whole = Simulation(whole);
        whole.advance(infinity);
        roofed = std::max(roofed, layer_volume(gated.world(), layer_cavity));
    }
    EXPECT_GT(roofed, 100);
    EXPECT_TRUE(gated.state() == whole.state());
}

TEST(SlowedLava, CarriesAWaveThatNearlyFillsTheStepAndNeverOutrunsIt) {
    LavaConstants k{};
    k.courant_limit = k.cell_size = k.step = 1;
    for (const float plug : {0.0F, 1.0F, 10.0F}) {
        // A Bingham film on a slope of 1, whose mobility is 1.
        const auto flux = [&](float depth) {
            const float sheared = depth - plug;
            return scalar::kept_mobility(k, depth * sheared) * sheared * sheared * (2 * depth + plug) / 6;
        };
        for (const float over : {1.2F, 2.0F, 5.0F, 20.0F}) {
            const float wave = (flux(plug + over + 0.05F) - flux(plug + over - 0.05F)) / 0.1F;
            EXPECT_LT(wave, 1.01) << plug << " " << over;
            EXPECT_GT(wave, 0.55) << plug << " " << over;
        }
    }
}

TEST(SlowedLava, GoesAsFarAsWithATenthOfTheStep) {
    scoria::Setup setup = poured_down_hummocks(5, infinity, 2500);
    Simulation usual(setup, {nullptr, 1});
    usual.run_until(8 * 3600);
    setup.edit<SolverSettings>().step_scale = 0.1;
    Simulation careful(setup, {nullptr, 1});
    careful.run_until(8 * 3600);
    EXPECT_EQ(measure(careful.world()).left_domain, 0);
    EXPECT_NEAR(measure(usual.world()).runout / measure(careful.world()).runout, 1, 0.05);
    EXPECT_NEAR(measure(usual.world()).area / measure(careful.world()).area, 1, 0.06);
}

}  // namespace scoria::test
