#pragma once

#include <cstddef>

/// For machines that limit a process's address space, as `ulimit -v` and some batch systems do.
namespace scoria {

/// For a program of its own, since it sets the whole process. It keeps GDAL's cache small. The allocator
/// reserves 64 MB of addresses for each thread. Under a limit, this makes threads share them.
void economise_on_addresses();

/// Throws std::bad_alloc unless so many bytes can still be mapped. It goes before a call to a library that
/// would abort without them.
void require_free_addresses(std::size_t bytes);

}  // namespace scoria
