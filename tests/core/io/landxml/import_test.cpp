#include "tests/core/io/landxml/fixtures.h"

namespace yardwright::landxml {
namespace {

using testing::HasSubstr;

TEST(LandXmlImport, ConvertsEitherFoot) {
    const std::string far = documentOf("<Line><Start>0 1000000</Start><End>0 1000100</End></Line>");
    const auto eastingIn = [&far](const std::string& unit) {
        const Imported imported(replaced(far, R"(Metric linearUnit="meter")", "Imperial linearUnit=\"" + unit + "\""));
        return imported.track().plan.poseAt(0.0).point.x();
    };
    EXPECT_NEAR(eastingIn("foot"), 304800.0, 1e-6);
    EXPECT_NEAR(eastingIn("USSurveyFoot"), 304800.6096, 1e-4);
    EXPECT_THAT(Imported(replaced(far, "meter", "cubit")).error, HasSubstr("unknown unit of length \"cubit\""));
    EXPECT_THAT(Imported(replaced(far, "linearUnit", "other")).error, HasSubstr("metres or feet"));
}

TEST(LandXmlImport, GivesEachAlignmentAMainTrackWithItsOwnName) {
    const std::string another = fmt::format(R"(<Alignment name="A"><CoordGeom>{}</CoordGeom></Alignment>)", eastward);
    const Imported imported(
        replaced(documentOf(eastward), "</Alignments>",
                 another + R"(<Alignment name="Empty"/></Alignments><Alignments>)" + another + "</Alignments>"));
    ASSERT_EQ(imported.scene.tracks.size(), 3U);
    EXPECT_EQ(imported.scene.tracks.at(Id{3}).name, "A (3)");
    EXPECT_EQ(classAt(imported.track(), 50.0), TrackClass::Main);
    EXPECT_THAT(imported.warnings, HasSubstr("Alignment \"Empty\" has no length in plan"));
}

TEST(LandXmlImport, KeepsChainageApartFromDistance) {
    const Imported imported(documentOf(eastward,
                                       R"(<StaEquation staInternal="10" staBack="NaN" staAhead="1000"/>)"
                                       R"(<StaEquation staBack="1040" staAhead="1025"/>)"
                                       R"(<StaEquation staInternal="900" staAhead="0"/>)",
                                       -20.0));
    EXPECT_EQ(imported.track().startChainage, -20.0);
    EXPECT_EQ(imported.track().chainageJumps, (std::vector<ChainageJump>{{30.0, 990.0}, {70.0, -15.0}}));
    EXPECT_THAT(imported.warnings, HasSubstr("3: this StaEquation lies outside"));
}

TEST(LandXmlImport, NamesWhatItLeavesOut) {
    const std::string text = documentOf(eastward, "<Superelevation/><Superelevation/>");
    const Imported imported(replaced(replaced(text, "</LandXML>", "\n<Surfaces><Surface/></Surfaces></LandXML>"),
                                     "staStart", R"(length="120" staStart)"));
    EXPECT_THAT(imported.warnings, HasSubstr("3: Superelevation is left out (2 times)"));
    EXPECT_THAT(imported.warnings, HasSubstr("4: Surfaces is left out"));
    EXPECT_THAT(imported.warnings, HasSubstr("1: \"A\" is stated as 120 m long"));
}

TEST(LandXmlImport, FollowsNamedPoints) {
    const std::string text = documentOf(R"(<Line><Start>0 0</Start><End pntRef="P"/></Line>)");
    EXPECT_THAT(Imported(text).error, HasSubstr("2: there is no CgPoint named \"P\""));
    const Imported imported(
        replaced(text, "<Alignments>", R"(<CgPoints><CgPoint name="P">30 40</CgPoint></CgPoints><Alignments>)"));
    EXPECT_EQ(imported.track().length(), 50.0);
}

TEST(LandXmlImport, ReadsTheDeclaredEncodingAndAnyPrefix) {
    const std::string latin = replaced(documentOf(eastward), "\"A\"", "\"J\xE4rvi &amp; Co\"");
    EXPECT_EQ(Imported(R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + latin).track().name, "Järvi & Co");
    EXPECT_THAT(Imported(latin).error, HasSubstr("1: not well-formed XML: Input is not proper UTF-8"));
    const std::string japanese = replaced(documentOf(eastward), "\"A\"", "\"\x96\x7B\x90\xFC\"");
    EXPECT_EQ(Imported(R"(<?xml version="1.0" encoding="Shift_JIS"?>)" + japanese).track().name, "本線");
    EXPECT_THAT(
        Imported(R"(<?xml version="1.0" encoding="Shift_JIS"?>)" + documentOf(eastward, "<Cant name=\"\x81\x7F\"/>"))
            .error,
        HasSubstr("3: not well-formed XML: input conversion failed"));
    EXPECT_EQ(Imported(documentOf(R"(<x:Line xmlns:x="urn:x"><x:Start>0 0</x:Start><x:End>0 7</x:End></x:Line>)"))
                  .track()
                  .length(),
              7.0);
}

TEST(LandXmlImport, RefusesCutAndForeignFiles) {
    const std::string text = documentOf(eastward);
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_NE(Imported(text.substr(0, size)).error, "") << size;
    }
    EXPECT_THAT(Imported(text.substr(0, text.find("<End>"))).error, HasSubstr("2: the file is cut short"));
    EXPECT_THAT(Imported("<svg/>").error, HasSubstr("1: not a LandXML file: its root element is svg"));
    EXPECT_THAT(Imported("<!DOCTYPE LandXML [<!ENTITY a \"b\">]>" + text).error,
                HasSubstr("1: a DOCTYPE is not accepted"));
    EXPECT_THAT(Imported(documentOf("")).error, HasSubstr("nothing to import"));
    std::string deep;
    for (int depth = 0; depth < 1000; ++depth) {
        deep += "<a>";
    }
    EXPECT_THAT(Imported(deep).error, HasSubstr("nested deeper"));
}

TEST(LandXmlImport, CountsLinesInALongFile) {
    EXPECT_THAT(Imported(documentOf(std::string(70000, '\n') + "<Chain/>")).error, HasSubstr("70002: unknown kind"));
}

} // namespace
} // namespace yardwright::landxml
