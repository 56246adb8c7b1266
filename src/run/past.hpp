#pragma once

#include <string>

#include "io/checkpoint.hpp"
#include "simulation/setup.hpp"

namespace scoria {

/// Every input that bears on the world up to `time`. Names of files, and rates after `time`, do not.
Past describe_past(const Setup& setup, double time);

/// What that has under the key "terrain".
std::string described(const Raster& terrain);

/// The key under which that has a barrier, or empty for any other command.
std::string barrier_key(const Command& command);

/// What `now` changes of `then`, as a phrase that names the first key, or empty if nothing.
std::string first_difference(const Past& then, const Past& now);

/// The digest of a whole run. `branch` is as in RunStart.
std::string identity_of(const Setup& setup, double duration, const Past& branch);

/// One short text that differs whenever the descriptions do.
std::string digest_of(const Past& past);

}  // namespace scoria
