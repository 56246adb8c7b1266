#include "io/address_space.hpp"

#include <gdal.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <new>

namespace scoria {

void economise_on_addresses() {
    GDALSetCacheMax64(64 << 20);  // rasters are read once, so the usual 5% of memory buys nothing
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
}

void require_free_addresses(std::size_t bytes) {
    void* const room = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) throw std::bad_alloc();
    munmap(room, bytes);
}

}  // namespace scoria
