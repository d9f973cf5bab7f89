#include "core/base/units.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Units, QuantitiesShowInPeoplesUnits) {
    EXPECT_EQ(formatQuantity(0.0125, Unit::PerMille), "12.5 ‰");
    EXPECT_EQ(formatQuantity(3000.0, Unit::Metres), "3000 m");
    EXPECT_EQ(formatQuantity(1.435, Unit::Millimetres), "1435 mm");
    EXPECT_EQ(formatQuantity(std::atan(1.0 / 9.0), Unit::Degrees), "6.3402°");
    EXPECT_EQ(formatNumber(-1e-9, Unit::Metres), "0");
}

TEST(Units, TypedNumbersMayHaveASymbolOrADecimalComma) {
    EXPECT_EQ(must(parseQuantity(" 12,5 ‰ ", Unit::PerMille)), 0.0125);
    EXPECT_EQ(must(parseQuantity("+250m", Unit::Metres)), 250.0);
    EXPECT_EQ(must(parseQuantity("0,125", Unit::Metres)), 0.125);
    EXPECT_EQ(must(parseQuantity("1200,125", Unit::Metres)), 1200.125);
}

TEST(Units, WhatCouldBeMisreadIsRefused) {
    EXPECT_EQ(errorOf(parseQuantity("3,000", Unit::Metres)), "\"3,000\" could mean 3000 or 3.000: type one of those");
    for (const char* text : {"", "m", "25 mm", "1 km", "nan", "inf", "1e999", "1,000.5", "3 000", "+-1", "0x10"}) {
        EXPECT_FALSE(parseQuantity(text, Unit::Metres)) << text;
    }
}

} // namespace
} // namespace yardwright
