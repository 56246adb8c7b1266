#pragma once

#include <CLI/CLI.hpp>

namespace scoria::cli {

/// scoria(1) in roff, from the commands and options that the parser has.
std::string manual_page(const CLI::App& app);

}  // namespace scoria::cli
