#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>

#include "compute/backend.hpp"
#include "world/grid.hpp"

namespace scoria::test {

/// A new folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Writes a file and returns its path.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// "cpu" or "gpu". A machine without OpenGL fails the test: `make test` installs a software driver.
Backend backend_named(const std::string& name);

class OnBothBackends : public testing::TestWithParam<std::string> {
protected:
    Backend backend = backend_named(GetParam());
};

#define SCORIA_ON_BOTH_BACKENDS(Suite)                                 \
    struct Suite : scoria::test::OnBothBackends {};                    \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Values("cpu", "gpu"), \
                             [](const auto& test) { return test.param; })

/// Succeeds if `text` holds every one of `parts`.
testing::AssertionResult mentions(const std::string& text, std::initializer_list<std::string_view> parts);

/// Succeeds if `action` throws an InputError that mentions every one of `parts`.
testing::AssertionResult refuses(const std::function<void()>& action,
                                 std::initializer_list<std::string_view> parts);

/// Whether two rasters hold the same bits, NaN included.
bool identical(const Raster& a, const Raster& b);

/// The WKT of UTM zone 33 north.
std::string utm_33();

/// A 60 x 40 slope of 10 m cells in that zone, falling east from (500000, 4180000).
Raster small_dem();

/// Writes that DEM and a scenario of half an hour on it, and returns the scenario's path.
std::filesystem::path write_small_scenario(const Scratch& scratch);

}  // namespace scoria::test
