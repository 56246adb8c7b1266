#pragma once

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// An open vector file of any format, zipped or not. Text in any encoding, and a table as a spreadsheet saves
/// it, are tidied first.
class VectorFile {
public:
    /// Throws InputError.
    explicit VectorFile(const std::filesystem::path& path);

    [[nodiscard]] GDALDatasetH get() const { return dataset_.get(); }

private:
    std::string text_;
    MemoryFile copy_;
    Dataset dataset_;
};

}  // namespace scoria::gdal
