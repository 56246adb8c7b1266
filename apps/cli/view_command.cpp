#include "cli/commands.hpp"
#include "viewer/viewer.hpp"

namespace scoria::cli {

int view_command(const ViewArguments& arguments) {
    viewer::view({arguments.source, arguments.overrides, arguments.backend, parse_size(arguments.size),
                  arguments.scale});
    return 0;
}

}  // namespace scoria::cli
