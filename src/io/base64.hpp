#pragma once

#include <string>
#include <string_view>

namespace scoria {

std::string base64(std::string_view bytes);

}  // namespace scoria
