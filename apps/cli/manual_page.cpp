#include "cli/manual_page.hpp"

#include <fmt/format.h>

#include "core/resources.hpp"

namespace scoria::cli {
namespace {

std::string roff(std::string_view text) {
    std::string escaped = "\\&";  // or a leading dot would be a request
    for (const char letter : text)
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    return escaped;
}

std::string section_of(const CLI::App& command) {
    std::string text =
        fmt::format(".SS scoria {}\n{}.\n", command.get_name(), roff(command.get_description()));
    for (const CLI::Option* const option : command.get_options()) {
        if (option == command.get_help_ptr()) continue;
        const std::string type = option->get_positional() ? "" : option->get_type_name();
        text += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n",
                            roff(option->get_name(option->get_positional(), !option->get_positional())),
                            roff(type.substr(0, type.find(":INT"))), roff(option->get_description()));
    }
    return text;
}

}  // namespace

std::string manual_page(const CLI::App& app) {
    std::string text = fmt::format(R"(.TH SCORIA 1 "" "scoria {}"
.SH NAME
scoria \- simulate and draw volcanic eruptions
.SH SYNOPSIS
.B scoria
.IR COMMAND " [" OPTIONS ]
.SH DESCRIPTION
Lava flows over real or generated terrain, cools and becomes ground.
A scenario is a TOML file or the name of a built-in example.
Start with \fBscoria view\fR or \fBscoria examples\fR.
.SH COMMANDS
)",
                                   version());
    for (const CLI::App* const command : app.get_subcommands({})) text += section_of(*command);
    return text + R"(.SH EXIT STATUS
0 for success, 2 for bad input or usage, 1 for any other failure, and 130 after an interrupt.
.SH SEE ALSO
The manual is in share/doc/scoria, under the prefix that Scoria was installed to.
)";
}

}  // namespace scoria::cli
