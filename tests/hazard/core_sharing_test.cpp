#include "hazard/ensemble/core_sharing.hpp"

#include <gtest/gtest.h>

namespace scoria::test {
namespace {

cpu_set_t cores_from(int first, int count) {
    cpu_set_t cores{};
    for (int core = first; core < first + count; ++core) CPU_SET(core, &cores);
    return cores;
}

}  // namespace

TEST(CoreSharing, EachCoreGoesToOneProcess) {
    const std::vector<cpu_set_t> unbound(3, cores_from(0, 8));
    EXPECT_EQ(share_of_cores(unbound, 0), 3);
    EXPECT_EQ(share_of_cores(unbound, 2), 2);
    const std::vector<cpu_set_t> bound = {cores_from(0, 6), cores_from(6, 2)};
    EXPECT_EQ(share_of_cores(bound, 0), 6);
    EXPECT_EQ(share_of_cores(bound, 1), 2);
    EXPECT_EQ(share_of_cores(std::vector<cpu_set_t>(4, cores_from(0, 2)), 3), 1);
}

}  // namespace scoria::test
