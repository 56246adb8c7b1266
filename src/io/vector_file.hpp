#pragma once

#include <cpl_conv.h>

#include <deque>
#include <functional>
#include <span>

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// An open vector file of any format, zipped or not. A table of places, as text or as a spreadsheet, is
/// tidied first.
class VectorFile {
public:
    struct Layer {
        std::string name;
        OGRLayerH handle;
        GDALDatasetH dataset;
        bool is_table;
    };

    /// With `typed`, a table's numbers are numbers, as a filter needs them. Throws InputError.
    VectorFile(const std::filesystem::path& path, bool typed, std::vector<std::string>& warnings);

    /// Those that can hold geometry.
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

    /// Calls `visit` with each feature of these layers, and with the index of its layer among them.
    static void read(std::span<const Layer> chosen,
                     const std::function<void(std::size_t, OGRFeatureH)>& visit);

private:
    bool add_dataset(Dataset dataset, const std::string& name = "", bool is_table = false);
    bool add_text(std::string text, const char* ending, const std::string& name, bool is_table);
    void add_tables(const std::filesystem::path& path, const std::string& name,
                    std::vector<std::string>& warnings);
    void add_archive(const std::filesystem::path& path, std::vector<std::string>& warnings);

    // OpenStreetMap editors give new objects negative ids, which GDAL's own index cannot hold.
    CPLConfigOptionSetter any_ids_{"OSM_USE_CUSTOM_INDEXING", "NO", false};
    bool typed_;
    std::deque<std::string> texts_;
    std::deque<MemoryFile> copies_;
    std::vector<Dataset> datasets_;
    std::vector<Layer> layers_;
};

/// Whether a file that may be either is to be read for its features, and not as a raster.
/// A table of points is a raster, unless `points_are_of_use` and its header shows a time or no value.
bool holds_features(const std::filesystem::path& path, bool points_are_of_use);

}  // namespace scoria::gdal
