#include "export/origin.hpp"

#include "io/crs.hpp"

namespace scoria {

SceneOrigin origin_of(const Grid& terrain) {
    return {{(terrain.west + terrain.east()) / 2, (terrain.south() + terrain.north) / 2},
            crs_identifier(terrain.crs)};
}

}  // namespace scoria
