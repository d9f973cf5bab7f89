#include "core/base/units.h"
#include "core/geometry/segments.h"

#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

namespace yardwright {
namespace {

Vec2 readPoint(std::istream& row) {
    std::string cell;
    std::getline(row, cell, '\t');
    const std::size_t comma = cell.find(',');
    return {parseNumber(cell.substr(1, comma - 1)).value(),
            parseNumber(cell.substr(comma + 1, cell.size() - comma - 2)).value()};
}

TEST(Segments, EveryTabulatedCaseHoldsInEveryOrder) {
    const std::map<std::string, Contact> contacts{
        {"none", Contact::None}, {"cross", Contact::Cross}, {"touch", Contact::Touch}, {"overlap", Contact::Overlap}};
    std::ifstream table(YARDWRIGHT_TEST_FILES "/segments.tsv");
    std::string line;
    std::getline(table, line);
    int cases = 0;
    for (; std::getline(table, line); ++cases) {
        std::istringstream row(line);
        std::string name;
        std::getline(row, name, '\t');
        const Segment ab{readPoint(row), readPoint(row)};
        const Segment cd{readPoint(row), readPoint(row)};
        std::string expected;
        row >> expected;
        for (const Segment& first : {ab, Segment{ab.to, ab.from}}) {
            for (const Segment& second : {cd, Segment{cd.to, cd.from}}) {
                EXPECT_EQ(contactOf(first, second), contacts.at(expected)) << name;
                EXPECT_EQ(contactOf(second, first), contacts.at(expected)) << name;
            }
        }
    }
    EXPECT_EQ(cases, 14);
}

TEST(Segments, CrossAtTheExtremesOfDouble) {
    for (const double size : {5e-324, 1e-200, 1e200, 1e308}) {
        EXPECT_EQ(contactOf({{-size, -size}, {size, size}}, {{-size, size}, {size, -size}}), Contact::Cross) << size;
    }
}

TEST(Segments, OrientationIsExactOneStepFromALine) {
    const Vec2 b(12.0, 12.0);
    const Vec2 c(24.0, 24.0);
    const double step = std::ldexp(1.0, -53);
    for (int i = 0; i < 32; ++i) {
        for (int j = 0; j < 32; ++j) {
            EXPECT_EQ(orientation({0.5 + i * step, 0.5 + j * step}, b, c), std::clamp(j - i, -1, 1));
        }
    }
}

} // namespace
} // namespace yardwright
