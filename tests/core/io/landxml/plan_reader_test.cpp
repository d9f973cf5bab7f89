#include "tests/core/io/landxml/fixtures.h"

namespace yardwright::landxml {
namespace {

using testing::HasSubstr;
using testing::Not;

// A quarter circle to the left, and a clothoid whose end comes from the series for the Fresnel integrals.
const char* const quarter = R"(<Curve rot="ccw" radius="100" length="157.0796" dirStart="12">)"
                            "<Start>0 0</Start><Center>100 0</Center><End>100 100</End></Curve>";
const char* const clothoid = R"(<Spiral rot="cw" radiusStart="INF" radiusEnd="500" length="100" spiType="clothoid">)"
                             "<Start>0 0</Start><PI>0 66.7016</PI><End>-3.33095 99.90005</End></Spiral>";

TEST(LandXmlPlan, TakesNorthingFirstAndHeadingsFromThePoints) {
    const PlanElement arc = Imported(documentOf(quarter)).track().plan.elements().at(0);
    EXPECT_NEAR(arc.start.heading, 0.0, 1e-12);
    EXPECT_EQ(arc.startCurvature, 0.01);
    const PlanElement spiral = Imported(documentOf(clothoid)).track().plan.elements().at(0);
    EXPECT_EQ(spiral.endCurvature, -0.002);
    EXPECT_TRUE(nearlyEqual(spiral.end(), {{99.90005, -3.33095}, -0.1}, 1e-4, 1e-9));
}

TEST(LandXmlPlan, MakesUpForFiguresThatAreLeftOut) {
    const std::string noLength = replaced(quarter, R"(length="157.0796")", "");
    for (const std::string& plan :
         {noLength, replaced(noLength, R"(radius="100")", ""), replaced(noLength, "<Center>100 0</Center>", "")}) {
        const Pose end = Imported(documentOf(plan)).track().plan.elements().at(0).end();
        EXPECT_TRUE(nearlyEqual(end, {{100.0, 100.0}, pi / 2.0}, 1e-6, 1e-6)) << plan;
    }
}

TEST(LandXmlPlan, TrustsThePointsOverAStatedLengthAndSaysSo) {
    const Imported line(documentOf(replaced(std::string(eastward), "<Line", R"(<Line length="101")")));
    EXPECT_EQ(line.track().length(), 100.0);
    EXPECT_THAT(line.warnings, HasSubstr("2: this Line is stated as 101 m long"));
    const Imported arc(documentOf(replaced(quarter, "157.0796", "150")));
    EXPECT_NEAR(arc.track().length(), 50.0 * pi, 1e-9);
    EXPECT_THAT(arc.warnings, HasSubstr("2: this Curve's radius or length disagrees"));
}

TEST(LandXmlPlan, NeverTakesAMirrorImageOrAMiss) {
    EXPECT_THAT(Imported(documentOf(replaced(quarter, "ccw", "cw"))).error,
                HasSubstr("2: this Curve's rot contradicts"));
    EXPECT_THAT(Imported(documentOf(replaced(replaced(quarter, "ccw", "cw"), "length=", "desc="))).warnings,
                HasSubstr("goes the long way round"));
    EXPECT_THAT(Imported(documentOf(replaced(clothoid, "cw", "ccw"))).error, HasSubstr("2: this Spiral's rot"));
    EXPECT_THAT(Imported(documentOf(replaced(clothoid, "\"100\"", "\"101\""))).error, HasSubstr("from its stated End"));
    EXPECT_THAT(Imported(documentOf(replaced(clothoid, "\"100\"", "\"100.01\""))).warnings,
                HasSubstr("0.01 m from its"));
}

TEST(LandXmlPlan, RefusesUnknownCurvesByName) {
    EXPECT_THAT(Imported(documentOf(replaced(clothoid, "clothoid", "radioid"))).error,
                HasSubstr("2: unknown kind of spiral \"radioid\""));
    EXPECT_THAT(Imported(documentOf("\n<IrregularLine\n/>")).error,
                HasSubstr("3: unknown kind of plan element \"IrregularLine\""));
}

TEST(LandXmlPlan, RefusesImpossibleValues) {
    const auto errorWith = [](const std::string& from, const std::string& to) {
        return Imported(documentOf(replaced(clothoid, from, to))).error;
    };
    EXPECT_THAT(errorWith("\"100\"", "\"-100\""), HasSubstr("2: this Spiral's length is negative"));
    EXPECT_THAT(errorWith("\"100\"", "\"1e12\""), HasSubstr("2: Length must be from"));
    EXPECT_THAT(errorWith("\"100\"", "\"9e5\""), HasSubstr("2: this Spiral winds round"));
    EXPECT_THAT(errorWith("\"500\"", "\"NaN\""), HasSubstr("2: \"NaN\" in radiusEnd is not"));
    EXPECT_THAT(errorWith("\"500\"", "\"0.001\""), HasSubstr("2: radiusEnd must be at least 1 m"));
    EXPECT_THAT(errorWith("99.90005", "99,90005"), HasSubstr("use a decimal point"));
    EXPECT_THAT(errorWith("<Start>0 0", "<Start>0"), HasSubstr("2: Start must hold northing, easting"));
    EXPECT_THAT(errorWith("<Start>0 0", "<Start>0 1e30"), HasSubstr("2: A coordinate must be from"));
}

TEST(LandXmlPlan, ReportsGapsKinksAndEmptyElements) {
    const auto followedBy = [](std::string_view start, std::string_view end) {
        return Imported(
            documentOf(fmt::format("{}\n<Line><Start>{}</Start><End>{}</End></Line>", eastward, start, end)));
    };
    EXPECT_THAT(followedBy("0 100", "0 200").warnings, Not(HasSubstr("3:")));
    EXPECT_THAT(followedBy("0 100.02", "0 200").warnings, HasSubstr("3: this Line starts 0.02 m from the end"));
    EXPECT_THAT(followedBy("0 105", "0 200").error, HasSubstr("3: this Line starts 5 m from the end"));
    EXPECT_THAT(followedBy("0 100", "100 200").warnings, HasSubstr("3: there is a kink of 45°"));
    const Imported empty = followedBy("0 100", "0 100");
    EXPECT_THAT(empty.warnings, HasSubstr("3: this Line has no length"));
    EXPECT_EQ(empty.track().plan.elements().size(), 1U);
}

} // namespace
} // namespace yardwright::landxml
