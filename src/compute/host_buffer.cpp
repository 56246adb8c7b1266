#include <hwy/aligned_allocator.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <memory>
#include <new>

#include "compute/buffer.hpp"

namespace scoria {
namespace {

// A tile's layers span twenty ordinary pages, and looking those up takes a fifth of a large flow's time.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2U << 20U;
    if (std::align(huge_page, huge_page, start, bytes) != nullptr)
        madvise(start, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

class HostBuffer final : public Buffer {
public:
    void reserve(std::size_t bytes) override {
        if (bytes > capacity_) {
            // Pages beyond `used_` are never touched, so spare capacity costs no memory.
            const std::size_t capacity = std::max(bytes, 2 * capacity_);
            Storage grown = hwy::AllocateAligned<std::byte>(capacity);
            if (!grown) throw std::bad_alloc();
            ask_for_huge_pages(grown.get(), capacity);
            std::copy_n(storage_.get(), used_, grown.get());
            storage_ = std::move(grown);
            capacity_ = capacity;
        }
        used_ = std::max(used_, bytes);
    }
    void write_bytes(std::size_t offset, std::span<const std::byte> bytes) override {
        std::copy_n(bytes.data(), bytes.size(), storage_.get() + offset);
    }
    void read_bytes(std::size_t offset, std::span<std::byte> bytes) override {
        std::copy_n(storage_.get() + offset, bytes.size(), bytes.data());
    }
    void* host_address() override { return storage_.get(); }

private:
    using Storage = decltype(hwy::AllocateAligned<std::byte>(0));
    Storage storage_;
    std::size_t capacity_ = 0;
    std::size_t used_ = 0;
};

}  // namespace

std::unique_ptr<Download> Buffer::download(const Slices& slices) {
    const float* const all = static_cast<const float*>(host_address());
    std::vector<float> values;
    values.reserve(slices.count * slices.length);
    for (std::size_t i = 0; i < slices.count; ++i) {
        const std::size_t strides = slices.order.empty() ? i : slices.order[i];
        const std::span<const float> part(all + slices.first + strides * slices.stride, slices.length);
        values.insert(values.end(), part.begin(), part.end());
    }
    return std::make_unique<Download>(std::move(values));
}

std::unique_ptr<Buffer> make_host_buffer() {
    return std::make_unique<HostBuffer>();
}

}  // namespace scoria
