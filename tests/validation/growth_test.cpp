#include "validation/growth.hpp"

#include "support/support.hpp"

namespace scoria::test {

TEST(Growth, TablesAsPeopleSaveThemReadAlike) {
    const Scratch scratch;
    for (const char* const text :
         {"date,area_km2,max_distance_from_vent_m\n2014-12-30,0.15,2381\n2015-01-02,0.7,4240\n",
          "\xEF\xBB\xBFThe June 27th "
          "flow;;\r\nMax_distance_from_vent_m;Date;Area_km2\r\n2381;2014-12-30;0,15\r\n"
          "4240;2015-01-02;0,7\r\n\r\n"}) {
        const std::vector<Measures> growth = read_growth(scratch.write("growth.csv", text));
        ASSERT_EQ(growth.size(), 2U);
        EXPECT_EQ(growth[0].time, 0);
        EXPECT_EQ(growth[1].time, 3 * 86400);
        EXPECT_DOUBLE_EQ(growth[1].area, 7e5);
        EXPECT_EQ(growth[1].runout, 4240);
        EXPECT_TRUE(growth_plot("A flow", growth, growth).starts_with("\x89PNG"));
    }
}

TEST(Growth, BadTablesAreRefusedByLine) {
    const Scratch scratch;
    const auto refuses_text = [&](const std::string& text, std::initializer_list<std::string_view> parts) {
        return refuses([&] { read_growth(scratch.write("growth.csv", text)); }, parts);
    };
    const std::string heading = "date,area_km2,max_distance_from_vent_m\n";
    EXPECT_TRUE(refuses_text(heading, {"at least one row"}));
    EXPECT_TRUE(refuses_text("date,area_km2,length\n2014-09-03,1,2\n", {"no column max_distance"}));
    EXPECT_TRUE(refuses_text(heading + "2014-02-30,1,2\n", {"growth.csv:2", "date"}));
    EXPECT_TRUE(refuses_text(heading + "2014-09-03,1,2\n2014-09-04,1\n", {"growth.csv:3", "distance"}));
}

}  // namespace scoria::test
