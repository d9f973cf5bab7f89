// Exports are read back with other people's programs: netconvert, ezdxf and assimp.
#include "core/base/plain_line.h"
#include "core/io/formats.h"
#include "core/io/json/json_fields.h"
#include "core/io/landxml/xml.h"
#include "core/scene/bounds.h"
#include "core/scene/layers.h"
#include "core/scene/track_graph.h"
#include "tests/support/expect.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/maps.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/other_programs.h"
#include "tests/support/site_scenes.h"

#include <gmock/gmock.h>

#include <regex>

namespace yardwright {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// All groups of each match, as numbers.
std::vector<double> numbersIn(const std::string& text, const std::string& pattern) {
    const std::regex regex(pattern);
    std::vector<double> numbers;
    for (std::sregex_iterator match(text.begin(), text.end(), regex); match != std::sregex_iterator(); ++match) {
        for (std::size_t group = 1; group < match->size(); ++group) {
            numbers.push_back(parseNumber(match->str(group)).value());
        }
    }
    return numbers;
}

struct Network {
    std::set<std::pair<std::string, std::string>> connections;
    std::map<std::string, XmlElement> edges;
};

Network networkIn(const std::filesystem::path& path) {
    Network network;
    for (const XmlElement& child : must(parseXml(contentsOf(path), {"edge", "connection"})).children) {
        if (child.name == "edge") {
            network.edges.emplace(*child.attribute("id"), child);
        } else if (child.name == "connection" && child.attribute("to")) {
            network.connections.emplace(*child.attribute("from"), *child.attribute("to"));
        }
    }
    return network;
}

/// What netconvert makes of the export, which must have our connections, and each edge paired with its opposite.
Network converted(const Scene& scene) {
    const ScratchFolder folder;
    EXPECT_EQ(must(exportScene(scene, folder / "a", {.format = "sumo"})).files,
              (std::vector{folder / "a.nod.xml", folder / "a.edg.xml", folder / "a.con.xml"}));
    outputOf(folder, "netconvert -n a.nod.xml -e a.edg.xml -x a.con.xml -o a.net.xml --xml-validation never "
                     "--offset.disable-normalization --no-internal-links --output.street-names");
    Network theirs = networkIn(folder / "a.net.xml");
    EXPECT_EQ(theirs.connections, networkIn(folder / "a.con.xml").connections);
    EXPECT_EQ(theirs.edges.size(), networkIn(folder / "a.edg.xml").edges.size());
    for (const auto& [id, edge] : theirs.edges) {
        EXPECT_EQ(edge.attribute("bidi"), id.front() == '-' ? id.substr(1) : "-" + id);
    }
    return theirs;
}

TEST(SumoExport, NetconvertFindsTheSameTrackAndConnections) {
    const Scene scene = yardToHandOver();
    const Network network = converted(scene);
    // Two ways through each of two turnouts and at each of a double slip's four ends, in both directions.
    EXPECT_EQ(network.connections.size(), (2U + 4U) * 2U * 2U);
    const TrackGraph graph = graphOf(scene);
    ASSERT_EQ(network.edges.size(), 2 * graph.edges.size());
    std::set<std::string> names;
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        const XmlElement& edge = network.edges.at(fmt::format("e{}", i));
        names.emplace(*edge.attribute("name"));
        EXPECT_NEAR(*parseNumber(*edge.child("lane")->attribute("length")), graph.edges[i].extent.length(), 0.01);
        const std::vector<double> shape =
            numbersIn(std::string(*edge.child("lane")->attribute("shape")), R"((?:^| )([\d.]+),([\d.]+))");
        const auto track = scene.tracks.find(graph.edges[i].track);
        for (std::size_t at = 0; track && at < shape.size(); at += 2) {
            EXPECT_NEAR(track->plan.project({shape[at], shape[at + 1]}).offset, 0.0, 0.03) << track->name;
        }
    }
    EXPECT_THAT(names, Contains(plainLine(awkwardName)));
}

TEST(SumoExport, KeepsALoop) {
    Scene scene = straightYard();
    const double length = 400.0 * pi;
    const Id ring = scene.newId();
    scene.tracks.put(
        {ring, "Ring", Alignment({{{{0.0, 100.0}, 0.0}, length, 0.005, 0.005}}), Profile::straight(length)});
    scene.joints.put({scene.newId(), {ring, Side::Start}, {ring, Side::End}});
    EXPECT_EQ(converted(scene).connections.size(), 6U);
}

TEST(SumoExport, NetconvertFindsTheSameConnectionsInRealYards) {
    for (const char* name : {"koeln_gremberg.osm", "helsinki_central.osm"}) {
        const std::optional<std::filesystem::path> map = realMap(name);
        if (!map) {
            GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
        }
        EXPECT_GT(converted(must(loadScene(*map)).scene).connections.size(), 200U);
    }
}

/// The value of a Python expression, in which `d` is the drawing as ezdxf reads it, and `m` its model space.
Json inEzdxf(const ScratchFolder& folder, const std::string& expression) {
    return must(parseJson(outputOf(folder, "/usr/bin/python3 -c 'import ezdxf, ezdxf.path, json; "
                                           "d = ezdxf.readfile(\"a.dxf\"); m = d.modelspace(); print(json.dumps(" +
                                               expression + "))'")));
}

double numberOf(const Json& json) {
    return std::get<double>(json.scalar);
}

std::vector<std::string> textsOf(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& item : list.items) {
        texts.push_back(std::get<std::string>(item.scalar));
    }
    return texts;
}

TEST(DxfExport, EzdxfFindsEachTrackWithItsTrueArcs) {
    const ScratchFolder folder;
    Scene scene = yardToHandOver();
    Track renamed = scene.tracks.at(trackNamed(scene, awkwardName)->id);
    renamed.name = "Track 3";
    scene.tracks.put(renamed);
    must(exportScene(scene, folder / "a.dxf"));
    const Json found = inEzdxf(folder, R"([len(d.audit().errors), len(d.audit().fixes), d.units,
        [[e.get_xdata("YARDWRIGHT")[0].value, [[v.x, v.y] for p in (e.virtual_entities() if e.dxftype() == "LWPOLYLINE"
            else [e]) for v in (p.flattening(1e-5) if p.dxftype() == "ARC" else [p.dxf.start, p.dxf.end])]]
         for e in m if e.dxf.layer.startswith("TRACK-")],
        [[e.dxf.layer, round(e.dxf.radius, 6)] for e in m.query("ARC")],
        [e.get_measurement() for e in m.query("DIMENSION")]])");
    EXPECT_EQ(numberOf(found.items[0]), 0.0);
    EXPECT_EQ(numberOf(found.items[1]), 0.0);
    EXPECT_EQ(numberOf(found.items[2]), 6.0); // Metres.
    std::map<std::string, double> lengths;
    for (const Json& entity : found.items[3].items) {
        const auto track = trackNamed(scene, std::get<std::string>(entity.items[0].scalar));
        Box2 along;
        for (const Json& point : entity.items[1].items) {
            const Projection place = track->plan.project({numberOf(point.items[0]), numberOf(point.items[1])});
            ASSERT_NEAR(place.offset, 0.0, 1e-3) << track->name;
            along.extend(Vec2(place.distance, 0.0));
        }
        lengths[track->name] += along.sizes().x();
    }
    for (const auto& track : scene.tracks) {
        EXPECT_NEAR(lengths[track->name], track->length(), 1e-3) << track->name;
    }
    std::multimap<std::string, double> radii;
    for (const Json& arc : found.items[4].items) {
        radii.emplace(std::get<std::string>(arc.items[0].scalar), numberOf(arc.items[1]));
    }
    EXPECT_THAT(radii, Contains(testing::Pair("TRACK-MAIN", 250.0)));
    EXPECT_THAT(radii, Contains(testing::Pair("TRACK-SIDING", 250.0)));
    EXPECT_THAT(radii, Contains(testing::Pair("TRACK-SIDING", 190.0)));
    EXPECT_EQ(radii.count("SLIP-ROADS"), 2U);
    EXPECT_NEAR(numberOf(found.items[5].items.at(0)), 9.0, 1e-6);
}

TEST(DxfExport, NamesAreNoCodesAndLayersKeepTheirState) {
    const ScratchFolder folder;
    Scene scene = addLayer(yardToHandOver(), "Old: <a>/b\n線");
    scene = moveToLayer(scene, {{idOf(scene, "Curve")}}, scene.lastId);
    scene.layers.put({scene.lastId, nameOf(scene, scene.lastId), true, true});
    must(exportScene(scene, folder / "a.dxf"));
    const Json found = inEzdxf(folder, R"([[e.dxf.text for e in m.query("TEXT")],
        [l.dxf.name for l in d.layers if l.is_off() and l.is_locked()]])");
    EXPECT_THAT(textsOf(found.items[0]),
                Contains(R"(="O'Neil" <b>&amp; \U+005CU+0041 \P {x} %%%%%%d ^ J 貨物線 🚂 line 2)"));
    EXPECT_THAT(textsOf(found.items[0]), Contains(scene.attribution));
    EXPECT_THAT(textsOf(found.items[1]), Contains("TRACK-MAIN-Old_ _a__b 線"));
    EXPECT_THAT(textsOf(found.items[1]), testing::Each(testing::EndsWith("線")));
}

/// The box and the faces of a model, as assimp sees it with every node in its place.
std::vector<double> extentIn(const ScratchFolder& folder, const std::string& file) {
    outputOf(folder, "assimp export " + file + " flat.assbin -ptv -tri");
    const std::string info = outputOf(folder, "assimp info flat.assbin -r");
    std::vector<double> numbers = numbersIn(info, R"(M..imum point +\((\S+) (\S+) (\S+)\))");
    numbers.push_back(numbersIn(info, R"(Faces: +(\d+))").at(0));
    return numbers;
}

TEST(GltfExport, AssimpFindsTheSameSolidsAsInObj) {
    for (const Scene& scene : {yardToHandOver(), yardWithShed()}) {
        const ScratchFolder folder;
        must(exportScene(scene, folder / "a.glb"));
        must(exportScene(scene, folder / "a.obj"));
        const std::vector<double> found = extentIn(folder, "a.glb");
        ASSERT_EQ(found.size(), 7U);
        EXPECT_THAT(found, testing::Pointwise(testing::DoubleNear(2e-3), extentIn(folder, "a.obj")));
    }
}

TEST(GltfExport, MapCoordinatesKeepTheirMillimetresAndObjectsTheirNames) {
    const ScratchFolder folder;
    const Scene scene = yardToHandOver();
    EXPECT_THAT(describe(must(exportScene(scene, folder / "a.glb")).warnings.at(0)),
                HasSubstr("origin is at easting 361000, northing 5642000"));
    const std::string info = outputOf(folder, "assimp info a.glb -r");
    EXPECT_THAT(info, HasSubstr(plainLine(awkwardName)));
    EXPECT_THAT(info, HasSubstr("Slip 1"));
    // The ground reaches 20 m beyond the banks, which are a few metres wide.
    const std::vector<double> corners = numbersIn(info, R"(M..imum point +\((\S+) \S+ (\S+)\))");
    Box3 box;
    for (const auto& track : scene.tracks) {
        box.extend(boundsOf(scene, Pick{track->id}));
    }
    EXPECT_THAT(corners, testing::Pointwise(testing::DoubleNear(12.0),
                                            {box.min().x() - 361'025.0, 5'641'975.0 - box.max().y(),
                                             box.max().x() - 360'975.0, 5'642'025.0 - box.min().y()}));
    EXPECT_THAT(contentsOf(folder / "a.glb"), HasSubstr(R"("copyright":")" + scene.attribution));
}

TEST(IfcExport, SegmentsFollowEachTrackAndEndInOneOfNoLength) {
    const ScratchFolder folder;
    const Scene scene = yardToHandOver();
    must(exportScene(scene, folder / "a.ifc"));
    const std::string text = contentsOf(folder / "a.ifc");
    EXPECT_THAT(text, HasSubstr("FILE_SCHEMA(('IFC4X3_ADD2'))"));
    EXPECT_THAT(text, HasSubstr(R"('="O''Neil" <b>&amp; \\U+0041 \\P {x} %%d ^J \X2\8CA8\X0\)"));
    EXPECT_THAT(text, HasSubstr(R"(\X4\0001F682\X0\ line 2')"));
    EXPECT_THAT(text, HasSubstr("IFCPROJECTEDCRS('EPSG:25832'"));
    EXPECT_THAT(text, HasSubstr("'Slip 1, slip road 2'"));
    EXPECT_THAT(text, HasSubstr(",0.,-250.,60.,$,.CLOTHOID.)"));
    EXPECT_TRUE(
        std::ranges::all_of(text, [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); }));

    const std::string real = R"((-?\d+\.\d*(?:E[-+]\d+)?))";
    const std::vector<double> plan = numbersIn(
        text,
        fmt::format(R"(POINT\(\({0},{0}\)\);\n#\d+=IFCALIGNMENTHORIZONTALSEGMENT\(\$,\$,#\d+,{0},{0},{0},{0},)", real));
    const std::vector<double> profile =
        numbersIn(text, fmt::format(R"(IFCALIGNMENTVERTICALSEGMENT\(\$,\$,{0},{0},{0},{0},{0},)", real));
    auto element = plan.begin();
    auto grade = profile.begin();
    for (const auto& track : scene.tracks) {
        double distance = 0.0;
        for (double length = 1.0; length > 0.0; element += 6, distance += length) {
            EXPECT_TRUE(nearlyEqual({{element[0], element[1]}, element[2]}, track->plan.poseAt(distance), 1e-6, 1e-8));
            length = element[5];
        }
        EXPECT_NEAR(distance, track->length(), 1e-6);
        distance = 0.0;
        for (double length = 1.0; length > 0.0; grade += 5, distance += length) {
            EXPECT_NEAR(grade[0], distance, 1e-5);
            EXPECT_NEAR(grade[2], track->profile.levelAt(distance), 1e-6);
            length = grade[1];
            EXPECT_NEAR(grade[3], track->profile.gradientAt(distance + std::min(length, 1e-6)), 1e-7);
        }
        EXPECT_NEAR(distance, track->length(), 1e-5);
    }
    // The crest's radius is negative, as its curve turns clockwise.
    EXPECT_THAT(text, testing::ContainsRegex(R"(,0\.02[0-9]*,-0\.0[34][0-9]*,-[0-9]+\.,\.CIRCULARARC\.)"));
}

TEST(Exports, ThatFailPartWayLeaveAllOldFiles) {
    const Scene scene = yardToHandOver();
    for (const std::string name : {"a.pdf", "a.svg", "a.dxf", "a.ifc", "a.glb", "a.nod.xml"}) {
        const ScratchFolder folder;
        const std::vector<std::filesystem::path> files = must(exportScene(scene, folder / name)).files;
        for (const std::filesystem::path& file : files) {
            std::ignore = folder.file(file.filename(), "old");
        }
        {
            const FileSizeLimit limit(3000);
            EXPECT_THAT(errorOf(exportScene(scene, folder / name)), HasSubstr("cannot be written"));
        }
        EXPECT_EQ(folder.fileCount(), std::ssize(files));
        for (const std::filesystem::path& file : files) {
            EXPECT_EQ(contentsOf(file), "old") << file;
        }
    }
}

} // namespace
} // namespace yardwright
