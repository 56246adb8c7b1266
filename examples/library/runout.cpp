// Prints how far a scenario's lava has run at each tenth of its duration, and saves its thickness.

#include <iostream>

#include "io/raster_file.hpp"
#include "run/source.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"

int main(int argc, char** argv) try {
    const scoria::Source source = scoria::open_source(argc > 1 ? argv[1] : "effusive");
    scoria::Simulation simulation(source.setup, scoria::Backend{});  // SIMD on every core

    for (int tenth = 1; tenth <= 10; ++tenth) {
        simulation.run_until(source.scenario.duration * tenth / 10);
        const scoria::Measures flow = scoria::measure(simulation.world());
        std::cout << flow.time / 3600 << " h: " << flow.runout << " m\n";
    }
    scoria::write_geotiff("thickness.tif", scoria::thickness_raster(simulation.world()), {"lava", "m"});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
