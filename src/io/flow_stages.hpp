#pragma once

#include "io/features.hpp"

namespace scoria {

/// Outlines of several dates that cover each other are stages of one flow, of which only the user knows the
/// one to take. It throws InputError for those, unless the source has a filter, and warns of others that may
/// be stages. The features must have their attributes.
void refuse_stages(std::span<const Feature> features, const VectorSource& source,
                   std::vector<std::string>& warnings);

}  // namespace scoria
