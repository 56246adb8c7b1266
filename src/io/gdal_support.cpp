#include "io/gdal_support.hpp"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <gdal_utils.h>

#include <cpl_string.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/hdf5_file.hpp"

namespace scoria::gdal {

void start() {
    static std::once_flag started;
    // Only for this thread, since a host such as QGIS has its own handler.
    thread_local bool is_quiet = false;
    if (!std::exchange(is_quiet, true)) {
        CPLPushErrorHandler(CPLQuietErrorHandler);
        silence_hdf5();
    }
    std::call_once(started, GDALAllRegister);
    CPLErrorReset();
}

std::string last_error() {
    std::string message = CPLGetLastErrorMsg();
    std::ranges::replace(message, '\n', ' ');
    return message.empty() ? "GDAL gives no reason" : message;
}

Dataset open(const std::filesystem::path& path, unsigned kind, std::vector<std::string> options) {
    start();
    return Dataset(GDALOpenEx(path.c_str(), kind | GDAL_OF_READONLY | GDAL_OF_VERBOSE_ERROR, nullptr,
                              option_list(options).data(), nullptr));
}

std::string_view format_of(GDALDatasetH dataset) {
    GDALDriverH driver = GDALGetDatasetDriver(dataset);
    return driver != nullptr ? GDALGetDriverShortName(driver) : "";
}

std::string ending_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

std::vector<std::filesystem::path> files_in_zip(const std::filesystem::path& archive) {
    start();
    const std::string root = fmt::format("/vsizip/{{{}}}", archive.string());
    const CPLStringList names(VSIReadDirRecursive(root.c_str()));
    std::vector<std::filesystem::path> files;
    for (int i = 0; i < names.size(); ++i) {
        const std::string name = names[i];
        const bool hidden =
            name.starts_with("__MACOSX") || name.starts_with('.') || name.find("/.") != std::string::npos;
        if (!hidden && !name.ends_with('/')) files.emplace_back(fmt::format("{}/{}", root, name));
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::string> zipped_bytes(const std::filesystem::path& file) {
    GByte* bytes = nullptr;
    vsi_l_offset size = 0;
    if (VSIIngestFile(nullptr, file.c_str(), &bytes, &size, 64 << 20) == 0) return std::nullopt;
    const std::unique_ptr<void, Releaser<VSIFree>> owner(bytes);
    return std::string(reinterpret_cast<const char*>(bytes), size);
}

Crs parse_crs(const std::string& text) {
    start();
    Crs crs(OSRNewSpatialReference(nullptr));
    // GDAL would fetch an address.
    if (text.empty() || text.starts_with("http") || text.starts_with("/vsi")) return nullptr;
    if (OSRSetFromUserInput(crs.get(), text.c_str()) != OGRERR_NONE) return nullptr;
    OSRSetAxisMappingStrategy(crs.get(), OAMS_TRADITIONAL_GIS_ORDER);
    return crs;
}

std::string wkt_of(OGRSpatialReferenceH crs) {
    if (crs == nullptr) return "";
    constexpr std::array<const char*, 2> options = {"FORMAT=WKT2", nullptr};
    char* text = nullptr;
    OSRExportToWktEx(crs, &text, options.data());
    const std::unique_ptr<void, Releaser<VSIFree>> owner(text);
    return text != nullptr ? text : "";
}

std::string real_wkt_of(OGRSpatialReferenceH crs) {
    if (crs == nullptr || OSRIsLocal(crs) != 0) return "";
    const char* const name = OSRGetName(crs);
    return name != nullptr && std::string_view(name).starts_with("Undefined") ? "" : wkt_of(crs);
}

void warp_onto(GDALDatasetH dataset, const std::string& crs, const std::string& method,
               const std::string& name, Raster& raster) {
    std::vector<std::string> words = {"-r", method, "-et", "0.01", "-novshift"};
    if (!crs.empty() && !raster.grid.crs.empty())
        words.insert(words.end(), {"-s_srs", crs, "-t_srs", raster.grid.crs});
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(option_list(words).data(), nullptr), GDALWarpAppOptionsFree);
    const Dataset target = wrap(raster.grid, raster.values.data(), GDT_Float32);
    GDALSetRasterNoDataValue(GDALGetRasterBand(target.get(), 1), no_data);
    if (GDALWarp(nullptr, target.get(), 1, &dataset, options.get(), nullptr) == nullptr)
        throw InputError("{} is damaged, or cannot be resampled: {}", name, last_error());
    GDALFlushCache(target.get());
}

Dataset wrap(const Grid& grid, const void* values, GDALDataType type, int bands) {
    start();
    Dataset dataset(GDALCreate(GDALGetDriverByName("MEM"), "", grid.columns, grid.rows, 0, type, nullptr));
    for (int band = 0; band < bands; ++band) {
        const void* const first =
            static_cast<const std::byte*>(values) + band * grid.size() * GDALGetDataTypeSizeBytes(type);
        std::vector<std::string> options = {fmt::format("DATAPOINTER={}", first)};
        if (!dataset || GDALAddBand(dataset.get(), type, option_list(options).data()) != CE_None)
            throw Failure("cannot hand a raster to GDAL: {}", last_error());
    }
    std::array<double, 6> transform = {grid.west, grid.cell_size, 0, grid.north, 0, -grid.cell_size};
    GDALSetGeoTransform(dataset.get(), transform.data());
    if (const Crs crs = parse_crs(grid.crs)) GDALSetSpatialRef(dataset.get(), crs.get());
    return dataset;
}

std::vector<char*> option_list(std::vector<std::string>& strings) {
    std::vector<char*> list(strings.size() + 1, nullptr);
    std::ranges::transform(strings, list.begin(), [](std::string& text) { return text.data(); });
    return list;
}

MemoryFile::MemoryFile(std::string_view extension) {
    // No name comes twice, since GDAL remembers what an archive of a name held.
    static std::atomic<std::uint64_t> count = 0;
    name_ = fmt::format("/vsimem/scoria_{}.{}", ++count, extension);
}

MemoryFile::~MemoryFile() {
    VSIUnlink(name());
}

std::string_view MemoryFile::bytes() const {
    vsi_l_offset size = 0;
    const GByte* const data = VSIGetMemFileBuffer(name(), &size, FALSE);
    return {reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)};
}

}  // namespace scoria::gdal
