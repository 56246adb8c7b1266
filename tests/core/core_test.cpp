#include "core/text.hpp"
#include "core/units.hpp"
#include "scenario/text_file.hpp"
#include "support/support.hpp"

namespace scoria::test {

TEST(Units, ReadsUsualSpellings) {
    EXPECT_EQ(parse_quantity("10 d", Quantity::time), 864000);
    EXPECT_EQ(parse_quantity("2min", Quantity::time), 120);
    EXPECT_EQ(parse_quantity(" 1.5 Hours ", Quantity::time), 5400);
    EXPECT_EQ(parse_quantity("1e4", Quantity::viscosity), 1e4);
    EXPECT_EQ(parse_quantity("300 Pa·s", Quantity::viscosity), 300);
    EXPECT_EQ(parse_quantity("7200 m³/h", Quantity::volume_rate), 2);
    EXPECT_EQ(parse_quantity("10km", Quantity::length), 1e4);
    EXPECT_DOUBLE_EQ(parse_quantity("950C", Quantity::temperature), 1223.15);
    EXPECT_DOUBLE_EQ(parse_quantity("950 °C", Quantity::temperature), 1223.15);
    EXPECT_DOUBLE_EQ(parse_quantity("212 F", Quantity::temperature), 373.15);
}

TEST(Units, RefusesWhatCouldBeMisread) {
    EXPECT_TRUE(refuses([] { parse_quantity("1100", Quantity::temperature); }, {"needs its unit"}));
    EXPECT_TRUE(refuses([] { parse_quantity("5 m", Quantity::time); }, {"\"m\"", "min"}));
    EXPECT_TRUE(refuses([] { parse_quantity("1,500 h", Quantity::time); }, {"comma"}));
    EXPECT_EQ(parse_quantity("1,5 h", Quantity::time), 5400);
    EXPECT_TRUE(refuses([] { parse_quantity("nan", Quantity::time); }, {"not a number"}));
    EXPECT_TRUE(refuses([] { parse_quantity("", Quantity::time); }, {"not a number"}));
}

TEST(Units, WhatIsPrintedReadsBack) {
    for (int index = 0; index <= static_cast<int>(Quantity::slowness); ++index) {
        const Quantity quantity = static_cast<Quantity>(index);
        for (const double value : {0.25, 1400.0, 7200.0, 3.5e5}) {
            EXPECT_NEAR(parse_quantity(format_quantity(value, quantity), quantity), value,
                        1e-5 * value + 1e-3);
        }
    }
}

TEST(Text, DecodesAsEditorsSave) {
    using namespace std::string_literals;
    EXPECT_EQ(decode_text("\xef\xbb\xbfx°\r\ny\r"), "x°\ny\n");
    EXPECT_EQ(decode_text("x\xb0"), "x°");
}

TEST(Text, ControlCharactersAreShownNotSent) {
    EXPECT_EQ(printable("a\n\x1b[2Jé"), "a\\x0a\\x1b[2Jé");
}

}  // namespace scoria::test
