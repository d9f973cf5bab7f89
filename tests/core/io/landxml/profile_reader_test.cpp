#include "tests/core/io/landxml/fixtures.h"

namespace yardwright::landxml {
namespace {

using testing::HasSubstr;

Imported withProfile(std::string_view points, double startChainage = 0.0) {
    return Imported(
        documentOf(eastward, fmt::format("<Profile><ProfAlign>{}</ProfAlign></Profile>", points), startChainage));
}

Imported withCrest(std::string_view curve) {
    return withProfile(fmt::format("<PVI>0 0</PVI>{}<PVI>100 0</PVI>", curve));
}

TEST(LandXmlProfile, ACircleGoesByItsRadiusOfEitherSign) {
    for (const std::string radius : {"1000", "-1000"}) {
        const Imported imported = withCrest(R"(<CircCurve length="7" radius=")" + radius + R"(">50 1</CircCurve>)");
        EXPECT_EQ(imported.track().profile.points().at(1), (GradientPoint{50.0, 1.0, 1000.0}));
        EXPECT_EQ(imported.warnings, "");
    }
}

TEST(LandXmlProfile, ParabolasPassUnderTheirPointByTheTextbookOffset) {
    const Imported even = withCrest(R"(<ParaCurve length="40">50 1</ParaCurve>)");
    EXPECT_NEAR(even.track().profile.levelAt(50.0), 1.0 - 0.04 * 40.0 / 8.0, 1e-12);
    const Imported uneven = withCrest(R"(<UnsymParaCurve lengthIn="10" lengthOut="30">50 1</UnsymParaCurve>)");
    const Profile& profile = uneven.track().profile;
    const double offset = 0.04 * 10.0 * 30.0 / (2.0 * 40.0);
    EXPECT_EQ(profile.points().size(), 4U);
    EXPECT_NEAR(profile.levelAt(45.0), 0.9 - offset / 4.0, 1e-12);
    EXPECT_NEAR(profile.levelAt(50.0), 1.0 - offset, 1e-12);
    EXPECT_NEAR(profile.levelAt(70.0), 0.6 - offset / 9.0, 1e-12);
    EXPECT_EQ(uneven.warnings, "");
}

TEST(LandXmlProfile, IsRunOnOrCroppedToItsAlignment) {
    const Imported imported = withProfile("<PVI>-30 5</PVI><PVI>170 7</PVI>", -50.0);
    EXPECT_NEAR(imported.track().profile.levelAt(0.0), 4.8, 1e-12);
    EXPECT_NEAR(imported.track().profile.points().back().level, 5.8, 1e-12);
    EXPECT_THAT(imported.warnings, HasSubstr("3: the profile stops 20 m short of the alignment's start"));
    EXPECT_THAT(imported.warnings, HasSubstr("3: the profile runs 120 m past the alignment's end"));
}

TEST(LandXmlProfile, WithoutOneATrackIsLevelOrTakesItsPointsLevels) {
    const Imported level(documentOf(eastward));
    EXPECT_EQ(level.track().profile, Profile::straight(100.0));
    EXPECT_THAT(level.warnings, HasSubstr("\"A\" has no profile, and is laid level at 0 m"));
    const Imported sloping(documentOf("<Line><Start>0 0 3</Start><End>0 100 4</End></Line>"));
    EXPECT_EQ(sloping.track().profile, Profile::straight(100.0, 3.0, 0.01));
    EXPECT_THAT(sloping.warnings, HasSubstr("takes the levels of its plan points"));
}

TEST(LandXmlProfile, WarnsOfOverlapsAndRepeats) {
    EXPECT_THAT(
        withCrest(R"(<ParaCurve length="20.002">40 1</ParaCurve><ParaCurve length="20.002">60 1</ParaCurve>)").warnings,
        HasSubstr("overlap by 2 mm"));
    const Imported repeated = withCrest(R"(<PVI>50 1</PVI><CircCurve radius="500">50 1</CircCurve>)");
    EXPECT_EQ(repeated.track().profile.points().at(1).radius, 500.0);
    EXPECT_THAT(repeated.warnings, HasSubstr("repeats"));
}

TEST(LandXmlProfile, RefusesWhatCannotBeAProfile) {
    EXPECT_THAT(withCrest("\n<CubicCurve>50 1</CubicCurve>").error,
                HasSubstr("4: unknown kind of vertical curve \"CubicCurve\""));
    EXPECT_THAT(withCrest("\n<PVI>-5 1</PVI>").error, HasSubstr("4: this PVI does not lie beyond"));
    EXPECT_THAT(withCrest("\n<PVI>50</PVI>").error, HasSubstr("4: PVI must hold a station and a level"));
    EXPECT_THAT(withCrest("\n<ParaCurve>50 1</ParaCurve>").error, HasSubstr("4: ParaCurve has no length"));
    EXPECT_THAT(withProfile("<PVI>500 0</PVI><PVI>600 0</PVI>").error, HasSubstr("wholly outside"));
}

} // namespace
} // namespace yardwright::landxml
