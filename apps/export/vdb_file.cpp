#include "export/vdb_file.hpp"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>

#include <sstream>

#include "core/resources.hpp"

namespace scoria {
namespace {

constexpr double faintest_depth = 1e-4;  // optical, of one voxel
constexpr double least_warming = 1;      // K

// OpenVDB's own File does not notice a full disk, and its Stream leaves out the index of grids.
class IndexedArchive : public openvdb::io::Archive {
public:
    [[nodiscard]] std::string bytes_of(const openvdb::GridCPtrVec& grids,
                                       const openvdb::MetaMap& metadata) const {
        std::ostringstream bytes;
        write(bytes, grids, true, metadata);
        if (!bytes) throw Failure("cannot encode the OpenVDB file");
        return std::move(bytes).str();
    }
};

openvdb::FloatGrid::Ptr grid_named(const std::string& name, const char* unit, double voxel) {
    openvdb::FloatGrid::Ptr grid = openvdb::FloatGrid::create();
    grid->setName(name);
    grid->setGridClass(openvdb::GRID_FOG_VOLUME);
    grid->setTransform(openvdb::math::Transform::createLinearTransform(voxel));
    grid->insertMeta("unit", openvdb::StringMetadata(unit));
    return grid;
}

// Where plumes overlap, their smoke adds up and the hottest counts.
void add_block(const GasBlock& block, const GasVolume& volume,
               const std::map<std::string, openvdb::FloatGrid::Ptr>& grids) {
    openvdb::FloatGrid::Accessor density = grids.at("density")->getAccessor();
    openvdb::FloatGrid::Accessor own = grids.at(block.name)->getAccessor();
    openvdb::FloatGrid::Accessor flame = grids.at("flame")->getAccessor();
    openvdb::FloatGrid::Accessor temperature = grids.at("temperature")->getAccessor();
    for (const auto& [index, sample] : block.voxels) {
        const openvdb::Coord voxel(index.x, index.y, index.z);
        const auto add = [&](openvdb::FloatGrid::Accessor& grid, float extinction) {
            if (extinction * volume.voxel > faintest_depth)
                grid.setValue(voxel, grid.getValue(voxel) + extinction);
        };
        add(density, sample.smoke + sample.flame);
        add(own, sample.smoke);
        add(flame, sample.flame);
        if (sample.temperature > volume.ambient + least_warming)
            temperature.setValue(voxel, std::max(temperature.getValue(voxel), sample.temperature));
    }
}

}  // namespace

std::string vdb_of(const GasVolume& volume) {
    openvdb::initialize();
    std::map<std::string, openvdb::FloatGrid::Ptr> grids;
    for (const char* const name : {"density", "flame"}) grids[name] = grid_named(name, "1/m", volume.voxel);
    grids["temperature"] = grid_named("temperature", "K", volume.voxel);
    for (const GasBlock& block : volume.blocks) {
        grids.try_emplace(block.name, grid_named(block.name, "1/m", volume.voxel));
        add_block(block, volume, grids);
    }
    openvdb::MetaMap metadata;
    metadata.insertMeta("creator", openvdb::StringMetadata(fmt::format("Scoria {}", version())));
    metadata.insertMeta("origin_east", openvdb::DoubleMetadata(volume.origin.place.x));
    metadata.insertMeta("origin_north", openvdb::DoubleMetadata(volume.origin.place.y));
    metadata.insertMeta("crs", openvdb::StringMetadata(volume.origin.crs));
    metadata.insertMeta("time_s", openvdb::DoubleMetadata(volume.time));
    openvdb::GridCPtrVec all;
    for (const auto& [name, grid] : grids) all.push_back(grid);
    IndexedArchive archive;
    archive.setCompression(openvdb::io::COMPRESS_ZIP |
                           openvdb::io::COMPRESS_ACTIVE_MASK);  // Blosc is optional
    return archive.bytes_of(all, metadata);
}

}  // namespace scoria
