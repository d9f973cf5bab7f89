#include "core/io/crowd/floor_files.h"
#include "core/scene/summary.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Result<LoadedScene> planOf(const std::string& name, const std::string& text, const ImportOptions& options = {}) {
    return loadScene(ScratchFolder().file(name, text), {}, options);
}

double floorOf(const LoadedScene& loaded) {
    EXPECT_FALSE(firstFlaw(loaded.scene));
    return must(crowdSummaryOf(loaded.scene)).storeys.at(0).walkableArea;
}

/// Here the codes and values are words, which a file has on a line each.
std::string dxfOf(const std::string& entities, const std::string& blocks = {}, int unit = 0) {
    std::istringstream words(fmt::format("0 SECTION 2 HEADER 9 $INSUNITS 70 {} 0 ENDSEC 0 SECTION 2 BLOCKS {} 0 ENDSEC "
                                         "0 SECTION 2 ENTITIES {} 0 ENDSEC 0 EOF",
                                         unit, blocks, entities));
    std::string text;
    for (std::string word; words >> word;) {
        text += word + "\r\n";
    }
    return text;
}

std::string polyline(const std::string& layer, const std::vector<Vec2>& points, bool closed = true) {
    std::string text = fmt::format(" 0 LWPOLYLINE 8 {} 70 {} ", layer, closed ? 1 : 0);
    for (const Vec2& point : points) {
        text += fmt::format("10 {} 20 {} ", point.x(), point.y());
    }
    return text;
}

std::string box(const std::string& layer, double west, double south, double east, double north) {
    return polyline(layer, boxPolygon(west, south, east, north).outline);
}

std::string line(double x, double y, double toX, double toY) {
    return fmt::format(" 0 LINE 8 Floor 10 {} 20 {} 11 {} 21 {} ", x, y, toX, toY);
}

TEST(WktFloors, AreAllReadHoweverTheyAreListed) {
    const std::string first = "POLYGON ((0 0, 10 0, 10 5, 0 5, 0 0), (1 1, 2 1, 2 2, 1 2, 1 1))";
    const std::string second = "Polygon Z((10 0 1, 12 0 1, 12 1 1, 10 1 1, 10 0 1))";
    for (const std::string& text :
         {first + "\r\n\r\n" + second, "# Hall\nPOLYGON EMPTY\nSRID=25832;" + first + ";" + second,
          fmt::format("WKT\n\"{}\"\n\"{}\"\n", first, second),
          fmt::format("GEOMETRYCOLLECTION (GEOMETRYCOLLECTION ({}), {})", first, second)}) {
        EXPECT_NEAR(floorOf(must(planOf("a.WKT", text))), 51.0, 1e-6) << text;
    }
    EXPECT_NEAR(floorOf(must(planOf("a.wkt", first, {.unit = MeshUnit::Feet}))), 49.0 * 0.3048 * 0.3048, 1e-3);
    EXPECT_THAT(errorOf(planOf("a.wkt", first + "\n\nLINESTRING (0 0, 1 1)")),
                HasSubstr("a.wkt:3: there are points or lines"));
    EXPECT_THAT(errorOf(planOf("a.wkt", first + "\nPOLYGON ((0 0, 1")), HasSubstr("a.wkt:2: this is not well-known"));
    EXPECT_THAT(errorOf(planOf("a.wkt", "\n")), HasSubstr("no polygon"));
    EXPECT_THAT(errorOf(planOf("a.wkt", "POLYGON ((7 50, 7.001 50, 7 50.001, 7 50))")), HasSubstr("in degrees"));
    EXPECT_THAT(errorOf(planOf("a.wkt", "POLYGON ((0 0, 30000 0, 0 9000, 0 0))")), HasSubstr("name its unit"));
}

TEST(WktFloors, AreWrittenForOneStorey) {
    const Scene scene = withSmallStation(straightYard());
    const ScratchFolder folder;
    EXPECT_THAT(must(exportScene(scene, folder / "a.wkt")).warnings.at(0).cause, HasSubstr("only the lowest"));
    EXPECT_NEAR(floorOf(must(loadScene(folder / "a.wkt"))), 240.0, 0.01);
    EXPECT_THAT(must(exportScene(scene, folder / "a.wkt", {.storey = "Concourse"})).warnings, IsEmpty());
    EXPECT_NEAR(floorOf(must(loadScene(folder / "a.wkt"))), 140.4, 0.01);
    EXPECT_THAT(errorOf(exportScene(scene, folder / "a.wkt", {.storey = "Roof"})), HasSubstr("no storey is named"));
    const Scene taller = must(addFloorPlan(scene, Id::None, folder / "a.wkt")).scene;
    EXPECT_NEAR(must(crowdSummaryOf(taller)).storeys.at(2).level, 8.1, 1e-9);
}

TEST(DxfFloors, TakeTheirRolesFromTheLayersNamesOrTheOptions) {
    const std::string text =
        dxfOf(box("JPS-WalkableArea", 0, 0, 20'000, 10'000) + box("jps-obstacles", 1000, 1000, 2000, 3000) +
                  box("jps-exits", 19'000, 0, 20'000, 2000) + polyline("A-WALL", {{5000, 0}, {5000, 4000}}, false) +
                  "0 TEXT 8 Notes 1 Hall",
              "", 4);
    const LoadedScene usual = must(planOf("a.dxf", text));
    EXPECT_NEAR(floorOf(usual), 198.0, 1e-6);
    EXPECT_THAT(usual.scene.exits, SizeIs(1));
    EXPECT_THAT(usual.warnings.at(0).cause, HasSubstr("for want of a role: \"A-WALL\""));
    const LoadedScene chosen =
        must(planOf("a.dxf", text, {.layers = {{"a-wall", LayerRole::Wall}, {"jps-obstacles", LayerRole::Ignore}}}));
    EXPECT_NEAR(floorOf(chosen), 199.6, 1e-6);
    EXPECT_THAT(chosen.warnings, IsEmpty());
    EXPECT_THAT(errorOf(planOf("a.dxf", text, {.layers = {{"Roof", LayerRole::Floor}}})),
                HasSubstr("there are \"A-WALL\""));

    const std::vector<DrawingLayer> layers = must(layersOfDxf(ScratchFolder().file("a.dxf", text)));
    ASSERT_THAT(layers, SizeIs(4));
    EXPECT_EQ(std::tuple(layers[0].lines, layers[0].role), std::tuple(1, LayerRole::Ignore));
    EXPECT_EQ(std::tuple(layers[3].outlines, layers[3].role), std::tuple(1, LayerRole::Floor));
}

TEST(DxfFloors, HaveLayerNamesInTheCodePageThatTheyState) {
    const std::string text = replaced(dxfOf(box("W\xE4nde\\U+58C1", 0, 0, 9, 9)), "$INSUNITS",
                                      "$ACADVER\n1\nAC1015\n9\n$DWGCODEPAGE\n3\nANSI_1252\n9\n$INSUNITS");
    EXPECT_EQ(must(layersOfDxf(ScratchFolder().file("a.dxf", text))).at(0).name, "Wände壁");
}

TEST(DxfFloors, JoinLooseLinesThatMissEachOther) {
    const LoadedScene loose =
        must(planOf("a.dxf", dxfOf(line(0, 0, 9.97, 0) + line(0, 5, 10.04, 5) + line(10, 0, 10, 5.02) +
                                   line(0, 5, 0, -0.05) + line(9.97, 0, 0, 0))));
    EXPECT_NEAR(floorOf(loose), 50.0, 1e-6);
    ASSERT_THAT(loose.warnings, SizeIs(1));
    EXPECT_THAT(loose.warnings[0].cause, HasSubstr("3 in all, at most 0.05 m apart"));

    const LoadedScene open = must(planOf("a.dxf", dxfOf(polyline("0", boxPolygon(0, 0, 10, 5).outline, false))));
    EXPECT_NEAR(floorOf(open), 50.0, 1e-6);
    EXPECT_THAT(open.warnings.at(0).cause, HasSubstr("open at (0.00, 5.00) was closed with an edge of 5 m"));
}

TEST(DxfFloors, MakeHolesOfWhatLiesInside) {
    const std::string rings =
        box("0", 3, 3, 4, 4) + box("0", 0, 0, 10, 10) + box("0", 2, 2, 6, 6) + box("0", 9, 4, 10, 5);
    EXPECT_NEAR(floorOf(must(planOf("a.dxf", dxfOf(rings)))), 100.0 - 16.0 + 1.0 - 1.0, 1e-6);
}

TEST(DxfFloors, FollowCurves) {
    const char* spline =
        "0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 2 40 2 40 2 41 1 41 0.70710678 41 1 41 0.70710678 41 1 "
        "10 10 20 0 10 10 20 10 10 0 20 10 10 -10 20 10 10 -10 20 0 0 LINE 10 -10 20 0 11 10 21 0";
    for (const char* halfDisc : {"0 LWPOLYLINE 70 1 10 -10 20 0 10 10 20 0 42 1",
                                 "0 POLYLINE 70 1 0 VERTEX 10 -10 20 0 42 -1 0 VERTEX 10 10 20 0 0 SEQEND",
                                 "0 ARC 10 0 20 0 40 10 50 0 51 180 0 LINE 10 -10 20 0 11 10 21 0",
                                 "0 ELLIPSE 10 0 20 5 11 10 21 0 40 0.5 41 0 42 6.283185307179586", spline}) {
        const LoadedScene loaded = must(planOf("a.dxf", dxfOf(halfDisc)));
        EXPECT_NEAR(floorOf(loaded), 50.0 * pi, 0.5) << halfDisc;
        EXPECT_THAT(loaded.warnings, IsEmpty());
        const Box2 extent = boxOf((*loaded.scene.floors.begin())->shape);
        EXPECT_LT((extent.center() - Vec2(0.0, 5.0)).norm(), 0.02) << halfDisc;
    }
}

TEST(DxfFloors, PutBlocksInPlace) {
    const std::string block = "0 BLOCK 2 Pillar 10 1 20 1" + box("0", 1, 1, 2, 3) + "0 ENDBLK";
    const Scene scene = must(planOf("a.dxf", dxfOf("0 INSERT 8 Obstacles 2 PILLAR 10 5 20 0 41 2 50 90 70 2 44 10 "
                                                   "0 INSERT 8 Obstacles 2 Pillar 10 5 20 0 230 -1 "
                                                   "0 CIRCLE 8 Obstacles 67 1 10 0 20 0 40 1",
                                                   block)))
                            .scene;
    const std::vector<Box2> expected{{Vec2(3, 0), Vec2(5, 2)}, {Vec2(3, 10), Vec2(5, 12)}, {Vec2(-6, 0), Vec2(-5, 2)}};
    ASSERT_THAT(scene.obstacles, SizeIs(3));
    for (int i = 0; i < 3; ++i) {
        EXPECT_TRUE(boxOf(scene.obstacles.begin()[i]->shape).isApprox(expected[i], 1e-9)) << i;
    }
}

TEST(DxfFloors, SayWhatIsWrong) {
    const std::string good = dxfOf(box("Floor", 0, 0, 10, 7) + "0 HATCH 8 Floor");
    EXPECT_THAT(must(planOf("a.dxf", good)).warnings.at(0).cause, HasSubstr("HATCH could not be read"));
    EXPECT_THAT(errorOf(planOf("a.dxf", replaced(good, "7\r\n10", "x\r\n10"))),
                HasSubstr(fmt::format("a.dxf:{}: \"x\" is not a number", lineOf(good, "7\r\n10"))));
    EXPECT_THAT(errorOf(planOf("a.dxf", good.substr(0, good.find("HATCH")))), HasSubstr("ends in the middle"));
    EXPECT_THAT(errorOf(planOf("a.dxf", "AutoCAD Binary DXF\r\n")), HasSubstr("save it as ASCII"));
    EXPECT_THAT(errorOf(planOf("a.dxf", "<svg/>")), HasSubstr("a.dxf:1: this is not a DXF file"));
    EXPECT_THAT(errorOf(planOf("a.dxf", dxfOf(box("A", 0, 0, 9, 9) + box("B", 0, 0, 9, 9)))),
                HasSubstr("give a layer a role"));
    EXPECT_THAT(errorOf(planOf("a.dxf", dxfOf(box("Floor", 0, 0, 30, 20), "", 4))),
                HasSubstr("0.03 m across; name its unit"));
    EXPECT_THAT(errorOf(planOf("a.dxf", dxfOf("0 INSERT 2 A", "0 BLOCK 2 A 0 INSERT 2 A 0 ENDBLK"))),
                HasSubstr("holds itself"));
    EXPECT_THAT(errorOf(planOf("a.dxf", dxfOf("0 INSERT 2 A 70 30000 71 30000", "0 BLOCK 2 A 0 ENDBLK"))),
                HasSubstr("limit"));
}

} // namespace
} // namespace yardwright
