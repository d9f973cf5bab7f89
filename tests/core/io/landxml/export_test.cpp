#include "tests/core/io/landxml/fixtures.h"
#include "tests/support/yards.h"

#include <random>

namespace yardwright::landxml {
namespace {

using testing::HasSubstr;

Imported exportedAndImported(const Scene& scene) {
    const ScratchFolder folder;
    must(exportScene(scene, folder / "a.xml"));
    return Imported(contentsOf(folder / "a.xml"));
}

Scene sceneOf(std::vector<PlanElement> elements) {
    chain(elements, {{21530239.6836, 6782560.5567}, 2.0});
    Scene scene;
    Track track{.id = scene.newId(), .name = "<Up & \"down\">", .plan = Alignment(elements)};
    track.profile = Profile::straight(track.length());
    scene.tracks.put(track);
    return scene;
}

TEST(LandXmlExport, KeepsEverythingThatATrackHolds) {
    const Easing cut{EasingShape::Sine, 0.2, 0.9};
    Scene scene =
        sceneOf({{.length = 100.0}, {{}, 100.0, 0.0, 0.002, {EasingShape::Bloss}}, {{}, 200.0, 0.002, 0.002}});
    scene.coordinateSystem = {"GK21", "3875", "N2000"};
    Track track = scene.tracks.at(Id{1});
    track.profile =
        Profile({{0.0, 9.0}, {100.0, 12.0, 2000.0}, {300.0, 8.0, 3000.0, VerticalShape::Parabolic}, {400.0, 8.0}});
    track.cant = {{100.0, 0.0, {EasingShape::Cosine}}, {200.0, 0.15, cut}, {300.0, -0.02}};
    track.cantPivot = CantPivot::HighRail;
    track.gauge = 1.067;
    track.startChainage = -153.1;
    track.chainageJumps = {{50.0, 1000.0}, {250.0, -30.0}};
    scene.tracks.put(track);

    const Imported back = exportedAndImported(scene);
    EXPECT_LE(greatestShift(track, back.track()), 1e-4);
    EXPECT_EQ(back.track().name, track.name);
    EXPECT_EQ(back.track().plan.elements().at(1).easing.shape, EasingShape::Bloss);
    EXPECT_EQ(back.track().gauge, 1.067);
    EXPECT_EQ(back.track().cantPivot, CantPivot::HighRail);
    EXPECT_EQ(back.scene.coordinateSystem, scene.coordinateSystem);
    EXPECT_EQ(back.warnings, "");
}

TEST(LandXmlExport, CurvesWithNoElementOfTheirOwnStayInPlace) {
    std::mt19937 random(1);
    const auto between = [&random](double least, double most) {
        return std::uniform_real_distribution(least, most)(random);
    };
    for (int trial = 0; trial < 40; ++trial) {
        const Easing easing = Easing{static_cast<EasingShape>(trial % 5)}.cropped(between(0.0, 0.4), between(0.5, 1.0));
        const double curvature = between(-0.02, 0.02);
        const Scene scene = sceneOf({{{}, between(1.0, 400.0), between(-0.01, 0.01), curvature, easing},
                                     {{}, between(0.001, 900.0), curvature, curvature},
                                     {.length = between(0.001, 2.0)}});
        const Imported back = exportedAndImported(scene);
        EXPECT_LE(greatestShift(scene.tracks.at(Id{1}), back.track()), 1e-4) << trial;
        EXPECT_EQ(back.warnings, "") << trial;
    }
}

TEST(LandXmlExport, WritesOverlappingVerticalCurvesAsTheyAreLaid) {
    Scene scene = sceneOf({{.length = 100.0}});
    Track track = scene.tracks.at(Id{1});
    track.profile = Profile({{0.0, 0.0}, {40.0, 1.0, 3000.0}, {60.0, 0.0, 3000.0}, {100.0, 0.0}});
    scene.tracks.put(track);
    const Imported back = exportedAndImported(scene);
    EXPECT_LE(greatestShift(track, back.track()), 1e-6);
    EXPECT_EQ(back.warnings, "");
}

TEST(LandXmlExport, WritesAYardsTracksAndNamesWhatItCannotHold) {
    const ScratchFolder folder;
    const Scene scene = humpYard();
    std::string warnings;
    for (const Error& warning : must(exportScene(scene, folder / "a.xml")).warnings) {
        warnings += warning.cause;
    }
    EXPECT_THAT(warnings, HasSubstr("vehicles are left out (4)"));
    EXPECT_THAT(warnings, HasSubstr("turnouts are left out"));
    EXPECT_THAT(warnings, HasSubstr("classes"));
    const Scene back = must(loadScene(folder / "a.xml")).scene;
    for (const auto& track : scene.tracks) {
        EXPECT_LE(greatestShift(*track, *trackNamed(back, track->name)), 1e-6);
    }
}

} // namespace
} // namespace yardwright::landxml
