#include "bindings/bindings.hpp"
#include "compute/device.hpp"
#include "core/resources.hpp"
#include "io/netcdf_file.hpp"
#include "scenario/examples.hpp"

namespace scoria::bindings {
namespace {

void raise_error(const char* kind, const char* message) {
    PyErr_SetObject(py::module_::import("scoria.errors").attr(kind).ptr(), text_of(message).ptr());
}

void translate_exception(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
        raise_error("InputError", error.what());
    } catch (const Failure& error) {
        raise_error("Failure", error.what());
    } catch (const std::system_error& error) {
        raise_error("Failure", error.what());
    } catch (const std::bad_alloc&) {
        PyErr_SetString(PyExc_MemoryError, out_of_memory);
    }
}

// As TOML. Without a source there are only the overrides.
std::string setting_in(const std::optional<std::filesystem::path>& source, const Overrides& overrides,
                       const std::string& key) {
    Node document = source ? load_document(*source) : Node();
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return overridden_value(document, key);
}

py::list messages_of(Monitor& monitor) {
    py::list messages;
    for (const auto& [is_warning, text] : monitor.take())
        messages.append(py::make_tuple(is_warning, text_of(text)));
    return messages;
}

}  // namespace

py::str text_of(std::string_view bytes) {
    return py::bytes(bytes).attr("decode")("utf-8", "backslashreplace");
}

}  // namespace scoria::bindings

PYBIND11_MODULE(_engine, module) {
    using namespace scoria;
    using namespace scoria::bindings;
    py::register_local_exception_translator(translate_exception);
    start_netcdf();
    module.attr("version") = version();
    py::class_<Monitor>(module, "Monitor")
        .def(py::init())
        .def("stop", &Monitor::stop)
        .def("going", &Monitor::going)
        .def("share", &Monitor::share)
        .def("take", messages_of);
    module.def("examples", example_names);
    module.def("choose_gpu",
               [](std::int64_t number) { Device::choose(count_within("the GPU", number, 0, 1000)); });
    module.def("toml_string", toml_string);
    module.def("setting", setting_in);
    bind_rasters(module);
    bind_commands(module);
    bind_simulation(module);
}
