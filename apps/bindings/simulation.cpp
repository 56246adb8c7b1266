// A simulation with the scenario that it follows.

#include "bindings/rasters.hpp"
#include "run/revision.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/systems.hpp"

namespace scoria::bindings {
namespace {

// Only one thread may use it at a time. If it uses OpenGL, that must be the same thread to the end.
struct Stepper {
    Source source;
    Simulation simulation;
};

Stepper open_stepper(const std::filesystem::path& name, const Overrides& overrides,
                     const std::string& backend, std::int64_t threads, Monitor& monitor) {
    Source source = open_source(name, overrides);
    monitor.warn_of(source.warnings);
    const BackendChoice choice = choose_backend(backend_named(backend), thread_count(threads),
                                                source.saved ? source.saved->backend : "",
                                                workload_of(source.setup, source.scenario.duration));
    Simulation simulation = simulation_before(source, infinity, choice.backend);
    source.saved.reset();
    source.start = {};
    return {std::move(source), std::move(simulation)};
}

void run_until(Stepper& own, const std::string& text, Monitor& monitor) {
    Simulation& simulation = own.simulation;
    const double start = simulation.time();
    const double end = seconds_in("the time", text, own.source.scenario.time_zero);
    if (end < start)
        throw InputError("the simulation is at {}, and cannot go back to {}; copy it beforehand",
                         format_duration(start), format_duration(end));
    while (simulation.advance(end)) {
        if (!monitor.report(simulation.time() - start, end - start)) return;
    }
    simulation.run_until(end);
}

LabelledRaster labelled_field(const Stepper& own, const std::string& name) {
    const World& world = own.simulation.world();
    const FieldLabel label = field_label(world, name);
    return {field(world, name), {std::string(label.meaning), std::string(label.unit)}};
}

void assign_field(Stepper& own, const std::string& name, const Values& values) {
    const Raster raster = raster_of_values(values);
    const py::gil_scoped_release unlocked;
    own.simulation.assign(name, raster);
}

std::vector<std::pair<std::string_view, double>> measures_of(const Stepper& own) {
    const Measures measures = measure(own.simulation.world());
    std::vector<std::pair<std::string_view, double>> named;
    named.reserve(measure_columns.size());
    for (const auto& [name, member] : measure_columns) named.emplace_back(name, measures.*member);
    return named;
}

std::vector<double> vent_rates(const Stepper& own) {
    std::vector<double> rates;
    for (const Vent& vent : own.simulation.setup().vents) rates.push_back(vent.trend(own.simulation.time()));
    return rates;
}

// For a coupled model, whose rates take no notice of the scenario's ends, scales and cycles.
void hold_rates(Stepper& own, const std::map<std::size_t, double>& rates) {
    Setup next = own.simulation.setup();
    for (const auto& [index, rate] : rates) {
        if (!(rate >= 0 && rate <= vent_rate_info.most))
            throw InputError("the rate of vent {} is {:g}, and must be from 0 to {:g} m3/s", index, rate,
                             vent_rate_info.most);
        Vent& vent = next.vents.at(index);
        vent.rate =
            RateCurve::constant(rate).clipped(std::min(vent.opening(), own.simulation.time()), infinity);
        vent.cycle = {};
    }
    own.simulation = branch_of(own.simulation, next);
}

bool uses_opengl(const Stepper& own) {
    for (std::size_t i = 0; i < all_systems().size(); ++i) {
        if (all_systems()[i]->needs_device && own.simulation.world().systems[i]) return true;
    }
    return own.simulation.backend().device || workload_of(own.simulation.setup(), century).has_shaders;
}

void render_now(const Stepper& own, const Overrides& overrides, const std::filesystem::path& file,
                std::array<std::int64_t, 2> size, const std::string& view,
                std::optional<std::int64_t> samples, Monitor& monitor) {
    RenderOptions options = picture_options(file, size, samples, monitor);
    options.view = view_named(view);
    Node document = own.source.scenario.document;
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    render_still(own.simulation, read_again(own.source.scenario, std::move(document)), options);
}

}  // namespace

void bind_simulation(py::module_& module) {
    py::class_<Stepper>(module, "Stepper")
        .def(
            "copy", [](const Stepper& own) { return own; }, Unlocked())
        .def("run_until", run_until, Unlocked())
        .def(
            "step", [](Stepper& own) { own.simulation.advance(infinity); }, Unlocked())
        .def(
            "change",
            [](Stepper& own, const Overrides& overrides) {
                change_from_now(own.source, own.simulation, overrides);
            },
            Unlocked())
        .def("setting",
             [](const Stepper& own, const std::string& key) {
                 return overridden_value(own.source.scenario.document, key);
             })
        .def("field", labelled_field, Unlocked())
        .def("field_names", [](const Stepper& own) { return field_names(own.simulation.world()); })
        .def("assign", assign_field)
        .def("measures", measures_of, Unlocked())
        .def(
            "state_hash", [](const Stepper& own) { return own.simulation.state().hash(); }, Unlocked())
        .def("render", render_now, Unlocked())
        .def("vent_rates", vent_rates)
        .def("hold_rates", hold_rates, Unlocked())
        .def("uses_opengl", uses_opengl)
        .def("time", [](const Stepper& own) { return own.simulation.time(); })
        .def("duration", [](const Stepper& own) { return own.source.scenario.duration; })
        .def("tick", [](const Stepper& own) { return own.simulation.settings().get<SolverSettings>().tick; })
        .def("grid", [](const Stepper& own) { return own.simulation.setup().terrain->grid; });
    module.def("open_stepper", open_stepper, Unlocked());
}

}  // namespace scoria::bindings
