#include "core/text.hpp"
#include "io/files.hpp"
#include "support/program.hpp"

namespace scoria::test {

using ParticleProgram = Program;

TEST_F(ParticleProgram, TheSphSurfaceIsExportedAsAMesh) {
    ASSERT_EQ(run({"run", "crust", "--set", "duration=10", "--no-pictures"}).status, 0);
    for (const char* const file : {"crust.obj", "crust.ply"})
        ASSERT_EQ(run({"export", "crust.out", "--mesh", file}).status, 0);
    const std::string obj = read_file(scratch / "crust.obj");
    const auto faces =
        std::ranges::count_if(split(obj, '\n'), [](std::string_view line) { return line.starts_with("f "); });
    EXPECT_GT(faces, 1000);
    EXPECT_TRUE(
        mentions(read_file(scratch / "crust.ply").substr(0, 800), {"element face " + std::to_string(faces)}));
    EXPECT_TRUE(mentions(run({"export", "crust.out", "--mesh", "crust.stl"}).errors, {".ply", ".obj"}));
}

TEST_F(ParticleProgram, WhatCannotBeDoneIsSaid) {
    ASSERT_EQ(run({"run", scenario.string(), "-o", "grid", "--no-pictures"}).status, 0);
    EXPECT_TRUE(mentions(run({"export", "grid", "--mesh", "a.ply"}).errors, {"no SPH lava"}));
    hide_opengl();
    const Exit exit = run({"run", "island"});
    EXPECT_EQ(exit.status, 1);
    EXPECT_TRUE(mentions(exit.errors, {"particles need OpenGL"}));
}

}  // namespace scoria::test
