#pragma once

#include <string>

#include "render/passes.hpp"

namespace scoria {

/// Blurs the texture `source` at many scales into the texture "bloom", with no threshold and no change in
/// energy. It leaves the picture's halvings as "halved_1", "halved_2" and so on.
void draw_bloom(Passes& passes, const std::string& source);
/// The same, where each scale leaves this share to the wider ones.
void draw_bloom(Passes& passes, const std::string& source, float wider_share);

}  // namespace scoria
