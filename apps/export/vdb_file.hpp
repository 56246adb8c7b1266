#pragma once

#include "export/gas_volume.hpp"

namespace scoria {

/// An OpenVDB file's bytes. Its axes are east, north and up. docs/export.md lists its grids.
std::string vdb_of(const GasVolume& volume);

}  // namespace scoria
