#include "scenario/scenario.hpp"

#include <algorithm>

#include "io/files.hpp"
#include "scenario/examples.hpp"
#include "scenario/scenario_text.hpp"
#include "scenario/terrain_shapes.hpp"
#include "support/support.hpp"
#include "systems/lava/lava_settings.hpp"
#include "systems/lava/lava_system.hpp"
#include "world/sea.hpp"
#include "world/wind.hpp"

namespace scoria::test {
namespace {

constexpr std::string_view plain = R"(duration = "1 h"
[terrain]
shape = "plane"
[lava]
preset = "etna"
[[vent]]
position = [100, 200]
rate = 5
)";

Scenario read(const std::vector<std::string>& overrides = {}, std::string_view text = plain) {
    Node document = parse_document(text, "s.toml", "");
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return read_scenario(document);
}

testing::AssertionResult refuses_set(const std::string& assignment,
                                     std::initializer_list<std::string_view> parts) {
    return refuses([&] { read({assignment}); }, parts);
}

testing::AssertionResult refuses_line(const std::string& line,
                                      std::initializer_list<std::string_view> parts) {
    return refuses([&] { read({}, std::string(plain) + line); }, parts);
}

}  // namespace

TEST(Scenario, ThePresetFillsWhatIsNotGiven) {
    const Scenario scenario = read({"lava.temperature=950C", "lava.cooling=false", "vent.0.rate=7"});
    EXPECT_EQ(scenario.duration, 3600);
    EXPECT_DOUBLE_EQ(scenario.settings.get<LavaSettings>().temperature, 1223.15);
    EXPECT_EQ(scenario.settings.get<LavaSettings>().density, 2600);
    EXPECT_FALSE(scenario.settings.get<LavaSettings>().cooling);
    EXPECT_EQ(scenario.vents.at(0).rate.volume(0, 10), 70);
}

TEST(Scenario, RatesByMassOrDenseRockBecomeBulkAndAreClipped) {
    EXPECT_DOUBLE_EQ(read({"vent.0.rate=5200 kg/s"}).vents[0].rate.volume(0, 1), 2);
    EXPECT_DOUBLE_EQ(read({"vent.0.rate_basis=dre", "lava.vesicularity=0.5"}).vents[0].rate.volume(0, 1), 10);
    EXPECT_DOUBLE_EQ(read({"vent.0.start=10 min", "vent.0.end=20min"}).vents[0].rate.volume(0, 3600), 3000);
}

TEST(Scenario, SetAddsVentsAndReplacesAlternatives) {
    const Scenario scenario = read({"vent.0.line=[[1,2],[3,4]]", "vent.1.position=[5,6]", "vent.1.rate=1"});
    EXPECT_TRUE(scenario.vents.at(0).position.empty());
    EXPECT_EQ(scenario.vents.at(0).line, (std::vector<double>{1, 2, 3, 4}));
    EXPECT_EQ(scenario.vents.size(), 2U);
}

TEST(Scenario, PathsAreRelativeToTheFileAndAShortTableIsWarnedOf) {
    const Scratch scratch;
    const std::vector<std::string> longer = {"duration=3h"};
    const Scenario scenario = load_scenario(write_small_scenario(scratch), longer);
    EXPECT_EQ(scenario.terrain.dem, scratch / "dem.tif");
    EXPECT_EQ(scenario.name, "small");
    EXPECT_TRUE(mentions(scenario.warnings.at(0), {"ends at 2 h"}));
    const std::vector<std::string> from_here = {"terrain.dem=dem.tif"};
    EXPECT_TRUE(
        refuses([&] { load_scenario(scratch / "small.toml", from_here); }, {"dem.tif does not exist"}));
}

TEST(Scenario, AnUnknownKeyNamesFileLineAndNearestKey) {
    EXPECT_TRUE(refuses_line("radus = 3", {"s.toml:9", "vent.0.radus", "vent.0.radius"}));
    EXPECT_TRUE(refuses_line("[outptu]", {"s.toml:9", "output"}));
    EXPECT_TRUE(refuses_line("seed = 3", {"s.toml:9", "at the top"}));
    EXPECT_TRUE(refuses_set("lava.viscocity=1", {"--set lava.viscocity=1", "lava.viscosity"}));
    EXPECT_TRUE(refuses_set("lava.temp=950C", {"lava.temperature"}));
}

TEST(Scenario, AMisplacedKeyIsGivenEveryHomeAndAMemberIsWhole) {
    const auto with = [](const std::string& assignment) {
        return [assignment] { load_scenario("crust", std::array{assignment}); };
    };
    EXPECT_TRUE(refuses(with("sph.size=1"), {"[terrain]", "[particles]"}));
    EXPECT_TRUE(refuses(with("rocks=1"), {"[blocks]"}));
    EXPECT_TRUE(refuses(with("member=1.5"), {"member", "whole"}));
}

TEST(Scenario, BadValuesNameTheirCause) {
    EXPECT_TRUE(refuses_set("lava.temperature=1100", {"lava.temperature", "needs its unit"}));
    EXPECT_TRUE(refuses_set("lava.temperature=20C", {"out of range", "750 C"}));
    EXPECT_TRUE(refuses_set("lava.preset=vesuvius", {"vesuvius", "etna"}));
    EXPECT_TRUE(refuses_set("vent.0.rate=-1", {"out of range"}));
    EXPECT_TRUE(refuses_set("vent.0.rate=nan", {"not a number"}));
    EXPECT_TRUE(refuses_set("vent.0.position=[1]", {"list of 2"}));
    EXPECT_TRUE(refuses_set("vent.5.rate=1", {"no vent 5", "counted from 0"}));
    EXPECT_TRUE(refuses_set("vent.rate=1", {"vent.0.rate"}));
    EXPECT_TRUE(refuses_set("vent.0.end=0", {"after its start"}));
    EXPECT_TRUE(refuses_set("format=2", {"format 2"}));
    EXPECT_TRUE(refuses_set("seed=1.5", {"whole number"}));
    EXPECT_TRUE(refuses_set("terrain.height=5", {"does not apply"}));
    EXPECT_TRUE(refuses_set("duration", {"KEY=VALUE"}));
    EXPECT_TRUE(refuses_line("lonlat = [15, 37]", {"both"}));
    EXPECT_TRUE(refuses_line("start = 2 h", {"s.toml:9", "quotes"}));
    EXPECT_TRUE(refuses([] { read({}, "[terrain]\nshape = 'cone'"); }, {"duration is missing"}));
}

TEST(Scenario, ItsTextReadsBackAndLeavesDerivedValuesAsComments) {
    const Scenario scenario =
        read({R"(title="a \"b\"\n[c]")", "lava.temperature=1050 C", "vent.0.radius=0.1"});
    const std::string text = scenario_text(scenario);
    EXPECT_TRUE(mentions(text, {"\ntemperature = \"1050 C\"", "\n# viscosity = ", "\n# density = "}));
    const Scenario again = read({}, text);
    EXPECT_EQ(again.title, "a \"b\"\n[c]");
    EXPECT_EQ(again.vents[0].radius, 0.1);
    EXPECT_FALSE(again.settings.get<LavaSettings>().viscosity.has_value());
    EXPECT_EQ(scenario_text(again), text);
}

TEST(Scenario, FountainsAreAskedForAndCheckedByName) {
    const Scenario fountain =
        read({"vent.0.pressure=2 bar", "vent.0.cycle=Pulsed", "vent.0.start=5", "wind.speed=36 km/h"});
    const VentDrive drive = fountain.vents[0].drive().value_or(VentDrive());
    EXPECT_EQ(drive.pressure, 2e5);
    EXPECT_EQ(drive.width, 2);
    EXPECT_EQ(fountain.vents[0].cycle_in_force.start, 5);
    EXPECT_NEAR(fountain.settings.get<WindSettings>().velocity().x, 10, 1e-9);
    EXPECT_FALSE(read().vents[0].drive());

    EXPECT_TRUE(mentions(read({"tephra.sorting=1"}).warnings.at(0), {"no vent has a pressure"}));
    EXPECT_TRUE(refuses_set("vent.0.gas=0.01", {"vent.0.gas", "needs a pressure"}));
    EXPECT_TRUE(refuses_set("vent.0.cycle=hawaiian", {"hawaiian", "strombolian"}));
    EXPECT_TRUE(refuses_set("vent.0.pressure=-1", {"out of range"}));
    EXPECT_TRUE(refuses_set("tephra.repose_angle=30deg", {"under [ground]"}));
    EXPECT_TRUE(refuses_set("wind.direction=90", {"needs its unit"}));
    EXPECT_TRUE(refuses_set("event.0={ time = 1, blast = 1e9 }", {"blast", "position"}));
    EXPECT_TRUE(
        refuses_set("event.0={ time = 1, ground = { porosity = 0.1 } }", {"porosity", "cannot change"}));
}

TEST(Scenario, EveryExampleLoadsWithoutWarnings) {
    EXPECT_EQ(
        example_names(),
        (std::vector<std::string>{
            "aa-front", "cone",        "crust",   "effusive",        "eruption", "field",       "fissure",
            "forest",   "fournaise",   "hornito", "island-fountain", "island",   "lava-dam",    "lava-fall",
            "levees",   "ocean-entry", "rain",    "river",           "skylight", "strombolian", "toes",
            "tube",     "tumuli",      "volcano"}));
    for (const std::string& name : example_names()) EXPECT_TRUE(load_scenario(name).warnings.empty());
}

TEST(Scenario, RocksAndTreesThatAreHalfAskedForAreRefused) {
    const std::string event = "[[event]]\ntime = 5\n";
    EXPECT_TRUE(refuses_line(event + "size = 3\n", {"event.0.size", "needs rocks or trees"}));
    EXPECT_TRUE(refuses_line(event + "rocks = 3\nradius = 9\n", {"s.toml:", "a position with a radius"}));
    EXPECT_TRUE(refuses_line(event + "rocks = 3\ntrees = 1\nsize = 2\n", {"both rocks and trees"}));
    EXPECT_TRUE(refuses_line(event + "trees = 3\ndensity = 900\n", {"density needs rocks"}));
    EXPECT_TRUE(refuses_line(event + "blocks = { rocks = 3 }\n", {"to place rocks later"}));
    EXPECT_TRUE(refuses_set("blocks.rocks=2.5", {"blocks.rocks", "whole"}));
    EXPECT_TRUE(refuses_set("blocks.shedding=2", {"blocks.shedding"}));
}

TEST(Scenario, WaterThatIsHalfAskedForIsRefused) {
    const std::string stroke = "[[event]]\ntime = 5\nstroke = [[1, 2], [3, 4]]\n";
    EXPECT_TRUE(refuses_line(stroke, {"s.toml:", "event.0.stroke needs a radius"}));
    EXPECT_TRUE(refuses_line(stroke + "radius = 9\nraise = 2\n", {"is a stroke", "raise"}));
    EXPECT_TRUE(refuses_line(stroke + "radius = 9\nduration = 0\n", {"event.0.duration", "out of range"}));
    EXPECT_TRUE(refuses_line("[[event]]\ntime = 5\nstrength = 2\n", {"strength needs a stroke"}));
    EXPECT_TRUE(refuses_line("[[spring]]\nposition = [1, 2]\n", {"spring.0 needs a rate"}));
    EXPECT_TRUE(refuses_line("[spring]\nrate = 2\n", {"double brackets"}));
    EXPECT_TRUE(refuses_set("water.rain=20", {"water.rain", "5000 mm/h"}));
    EXPECT_TRUE(refuses_set("water.uplift=2mm", {"water.uplift", "mm/yr"}));
    EXPECT_TRUE(refuses_set("viewer.tool=spade", {"viewer.tool", "river"}));
    EXPECT_TRUE(refuses_set("viewer.view=xray", {"viewer.view", "map"}));
}

TEST(Scenario, AVentTakesTheModelOfTheTableOrItsOwn) {
    EXPECT_EQ(read({}).vents[0].model_in_force, LavaModel::grid);
    EXPECT_EQ(read({"sph={}"}).vents[0].model_in_force, LavaModel::sph);
    EXPECT_EQ(read({"sph={}", "vent.0.model=Particles"}).vents[0].model_in_force, LavaModel::particles);
    EXPECT_TRUE(mentions(read({"sph={}", "vent.0.model=grid"}).warnings.at(0), {"[sph]", "no vent"}));
    EXPECT_TRUE(refuses([] { read({"sph={}", "particles={}"}); }, {"vent.0 needs a model"}));
    EXPECT_TRUE(refuses([] { read({"vent.0.model=sph", "vent.0.pressure=1e5"}); }, {"only the grid model"}));
    EXPECT_TRUE(refuses_set("vent.0.model=mpm", {"grid, particles, sph"}));
    EXPECT_TRUE(refuses_set("event.0={ time = 1, sph = { spacing = 1 } }", {"spacing", "cannot change"}));
}

TEST(Scenario, TheReferencePageIsUpToDate) {
    EXPECT_EQ(read_file(SCORIA_SOURCE "/docs/scenario-keys.md"), scenario_reference())
        << "run: build/scoria examples --keys > docs/scenario-keys.md";
}

TEST(GeneratedTerrain, PlanesAndConesHaveTheirSlopes) {
    const Raster plane = generate_terrain(read({"terrain.slope=0.2", "terrain.direction=180deg"}).terrain, 1);
    EXPECT_NEAR(plane.at(50, 10) - plane.at(50, 110), 200, 1e-3);
    EXPECT_NEAR(plane.at(50, 10), plane.at(150, 10), 1e-3);
    const Raster cone = generate_terrain(read({"terrain.shape=cone", "terrain.size=[2010,2010]"}).terrain, 1);
    EXPECT_NEAR(cone.at(100, 100), 300, 1e-3);
    EXPECT_NEAR(cone.at(130, 140), 300 - 0.3 * 500, 1e-3);
    EXPECT_TRUE(refuses([] { generate_terrain(read({"terrain.cell_size=0.01"}).terrain, 1); },
                        {"limit", "GB", "terrain.cell_size"}));
}

TEST(GeneratedTerrain, TheShieldHasACalderaThatOpensToTheSea) {
    const TerrainSettings settings = read({"terrain.shape=shield", "terrain.cell_size=40"}).terrain;
    const Raster shield = generate_terrain(settings, 1);
    const int middle = shield.grid.rows / 2;
    const auto highest_step = [&](CellIndex from, CellIndex stride, int count) {
        float step = 0;
        for (int i = 0; i < count; ++i, from = {from.column + stride.column, from.row + stride.row}) {
            step = std::max(step, shield.at(from.column + 3 * stride.column, from.row + 3 * stride.row) -
                                      shield.at(from.column, from.row));
        }
        return step;
    };
    EXPECT_GT(highest_step({160, middle}, {0, -1}, 60), 60);  // a wall to the north,
    EXPECT_GT(highest_step({160, middle}, {0, 1}, 60), 60);   // and to the south,
    EXPECT_LT(highest_step({130, middle}, {1, 0}, 160), 10);  // but none to the east
    EXPECT_TRUE(flat_sea(shield)[shield.grid.index(295, middle)]);
    EXPECT_TRUE(identical(shield, generate_terrain(settings, 1)));
    EXPECT_FALSE(identical(shield, generate_terrain(settings, 2)));
}

}  // namespace scoria::test
