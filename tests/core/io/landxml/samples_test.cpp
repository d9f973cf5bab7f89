#include "tests/core/io/landxml/fixtures.h"

#include <regex>

namespace yardwright::landxml {
namespace {

struct Sample {
    std::string name;
    double metresPerUnit = 1.0;
    double length = 0.0; ///< In the file's unit.
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.name;
}

/// Files from real exporters, which are not ours to ship. YARDWRIGHT_DATA names the folder that holds landxml/.
class LandXmlSample : public testing::TestWithParam<Sample> {
protected:
    void SetUp() override {
        const char* data = std::getenv("YARDWRIGHT_DATA");
        if (data == nullptr) {
            GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
        }
        text_ = contentsOf(std::filesystem::path(data) / "landxml" / (GetParam().name + ".xml"));
    }

    std::string text_;
};

TEST_P(LandXmlSample, EveryElementEndsWithinTwoMillimetresOfItsStatedEnd) {
    const Imported imported(text_);
    const Track& track = imported.track();
    EXPECT_NEAR(track.length(), GetParam().length * GetParam().metresPerUnit, 0.005);
    const std::regex end(R"(<End>(\S+) ([^ <]+))");
    std::size_t count = 0;
    double worst = 0.0;
    for (std::sregex_iterator match(text_.begin(), text_.end(), end); match != std::sregex_iterator(); ++match) {
        const Vec2 stated(parseNumber(match->str(2)).value(), parseNumber(match->str(1)).value());
        const Vec2 built = track.plan.elements().at(count++).end().point;
        worst = std::max(worst, (built - stated * GetParam().metresPerUnit).norm());
    }
    EXPECT_EQ(count, track.plan.elements().size());
    EXPECT_LE(worst, 0.002);
    RecordProperty("worst_mm", fmt::format("{:.6f}", worst * 1000.0));
}

TEST_P(LandXmlSample, ExportThenImportMovesNothingByAMillimetre) {
    const ScratchFolder folder;
    const Imported first(text_);
    must(saveScene(first.scene, folder / "a.yard"));
    EXPECT_TRUE(must(loadScene(folder / "a.yard")).scene == first.scene);
    must(exportScene(first.scene, folder / "a.xml"));
    const Imported second(contentsOf(folder / "a.xml"));
    const double shift = greatestShift(first.track(), second.track());
    EXPECT_LE(shift, 0.001);
    EXPECT_EQ(second.track().name, first.track().name);
    EXPECT_EQ(second.track().gauge, first.track().gauge);
    EXPECT_EQ(second.track().cant.size(), first.track().cant.size());
    EXPECT_EQ(second.track().plan.elements().size(), first.track().plan.elements().size());
    EXPECT_EQ(second.scene.coordinateSystem, first.scene.coordinateSystem);
    RecordProperty("worst_mm", fmt::format("{:.6f}", shift * 1000.0));
}

INSTANTIATE_TEST_SUITE_P(Exporters, LandXmlSample,
                         testing::Values(Sample{"aplitop_mdt_1", 1.0, 507.067}, Sample{"aplitop_mdt_2", 1.0, 5651.083},
                                         Sample{"bentley_openroads_usft", 1200.0 / 3937.0, 2796.679},
                                         Sample{"civil3d_feet", 0.3048, 2455.498},
                                         Sample{"inframodel_3dwin_M3", 1.0, 1266.246},
                                         Sample{"inframodel_geoviite_rail", 1.0, 18901.845},
                                         Sample{"novapoint_M14334", 1.0, 616.442}));

} // namespace
} // namespace yardwright::landxml
