#include <fmt/format.h>

#include "cli/commands.hpp"
#include "scenario/examples.hpp"
#include "scenario/scenario_text.hpp"

namespace scoria::cli {

int examples_command(const ExamplesArguments& arguments) {
    if (arguments.keys) {
        fmt::print("{}", scenario_reference());
    } else if (!arguments.name.empty()) {
        fmt::print("{}", example_text(arguments.name));
    } else {
        for (const std::string& name : all_example_names())
            fmt::print("{:<17}{}\n", name, example_summary(name));
    }
    return 0;
}

}  // namespace scoria::cli
