#include "tests/core/io/landxml/fixtures.h"

namespace yardwright::landxml {
namespace {

using testing::HasSubstr;

Imported withCant(std::string_view attributes, std::string_view row) {
    return Imported(documentOf(eastward,
                               fmt::format(R"(<Cant {}><CantStation station="1000" appliedCant="0" )"
                                           R"(transitionType="biquadraticParabola"/>)"
                                           "\n<CantStation station=\"1040\" {}/></Cant>",
                                           attributes, row),
                               1000.0));
}

TEST(LandXmlCant, ComesInMetresOrMillimetres) {
    for (const Imported& imported : {withCant(R"(gauge="1.524")", R"(appliedCant="0.12" curvature="ccw")"),
                                     withCant(R"(gauge="1524")", R"(appliedCant="120" curvature="ccw")")}) {
        EXPECT_DOUBLE_EQ(imported.track().gauge, 1.524);
        EXPECT_DOUBLE_EQ(cantAt(imported.track().cant, 10.0), 0.015);
        EXPECT_DOUBLE_EQ(cantAt(imported.track().cant, 40.0), 0.12);
    }
}

TEST(LandXmlCant, RaisesTheOuterRailUnlessAdverse) {
    EXPECT_EQ(withCant("", R"(appliedCant="0.1" curvature="cw")").track().cant.back().cant, -0.1);
    EXPECT_EQ(withCant("", R"(appliedCant="0.1" curvature="cw" adverse="true")").track().cant.back().cant, 0.1);
    EXPECT_EQ(withCant(R"(rotationPoint="center")", R"(appliedCant="0")").track().cantPivot, CantPivot::Centre);
}

TEST(LandXmlCant, RefusesWhatCannotBeCant) {
    EXPECT_THAT(withCant("", R"(appliedCant="900" curvature="cw")").error, HasSubstr("4: Cant must be from"));
    EXPECT_THAT(withCant("", R"(appliedCant="0.1")").error, HasSubstr("4: this CantStation lies on a straight"));
    EXPECT_THAT(withCant(R"(gauge="0")", R"(appliedCant="0")").error, HasSubstr("3: Gauge must be from"));
}

} // namespace
} // namespace yardwright::landxml
