#pragma once

#include <sys/types.h>

#include <map>
#include <nlohmann/json.hpp>
#include <vector>

#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "support/support.hpp"

namespace scoria::test {

using Words = std::vector<std::string>;

struct Exit {
    int status;
    std::string out;
    std::string errors;
};

/// Runs real programs in a scratch folder that holds the small scenario.
class Program : public testing::Test {
protected:
    /// Any program on the path. Its output goes to files whose names start with `log`.
    pid_t spawn(Words command, const std::string& log);
    Exit finish(pid_t child, const std::string& log = "");

    /// Scoria itself.
    pid_t start(Words arguments);
    Exit run(Words arguments) { return finish(start(std::move(arguments))); }

    nlohmann::json json_in(const std::string& file) {
        return nlohmann::json::parse(read_file(scratch / file));
    }
    Raster raster_in(const std::string& file) { return read_raster(scratch / file).raster; }

    void hide_opengl() { environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "/dev/null"; }

    Scratch scratch;
    std::filesystem::path scenario = write_small_scenario(scratch);
    std::map<std::string, std::string> environment;
};

}  // namespace scoria::test
