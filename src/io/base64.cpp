#include "io/base64.hpp"

#include <cpl_string.h>

#include "io/gdal_support.hpp"

namespace scoria {

std::string base64(std::string_view bytes) {
    char* const text =
        CPLBase64Encode(static_cast<int>(bytes.size()), reinterpret_cast<const GByte*>(bytes.data()));
    const std::unique_ptr<void, gdal::Releaser<VSIFree>> owner(text);
    return text;
}

}  // namespace scoria
