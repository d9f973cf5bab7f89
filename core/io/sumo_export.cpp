#include "core/io/sumo_export.h"

#include "core/base/plain_line.h"
#include "core/base/text.h"
#include "core/io/export_files.h"
#include "core/io/landxml/xml.h"
#include "core/io/refusal.h"
#include "core/scene/track_graph.h"

#include <fmt/ranges.h>

#include <map>

namespace yardwright {
namespace {

/// Metres by which a shape may stray from its track.
constexpr double tolerance = 0.01;

// Metres a second. A scene has no speeds, and SUMO's edges need one.
constexpr double mainSpeed = 80.0 / 3.6;
constexpr double shuntingSpeed = 25.0 / 3.6;

std::string numberOf(double value) {
    return fmt::format("{:.3f}", std::round(value * 1e3) / 1e3 + 0.0);
}

XmlElement nodeXml(std::size_t number, const Vec3& at) {
    return {"node",
            {{"id", fmt::format("n{}", number)},
             {"x", numberOf(at.x())},
             {"y", numberOf(at.y())},
             {"z", numberOf(at.z())}}};
}

/// The edge that enters a stretch by this end.
std::string edgeFrom(const EdgeEnd& entry) {
    return fmt::format("{}e{}", entry.side == Side::Start ? "" : "-", entry.edge);
}

/// SUMO drops an edge that ends where it starts, and of two stretches between the same nodes may not see which edges
/// are one track. Such a stretch is cut in two.
void cutLoops(const Scene& scene, TrackGraph& graph) {
    std::map<std::pair<std::size_t, std::size_t>, int> uses;
    for (const GraphEdge& edge : graph.edges) {
        ++uses[std::minmax(edge.from, edge.to)];
    }
    for (std::size_t number = 0; number < graph.edges.size(); ++number) {
        const GraphEdge loop = graph.edges[number];
        int& count = uses[std::minmax(loop.from, loop.to)];
        if ((loop.from != loop.to && count < 2) || loop.track == Id::None) {
            continue;
        }
        const std::size_t node = graph.nodes.size();
        --count;
        ++uses[{loop.from, node}];
        ++uses[{loop.to, node}];
        const std::size_t second = graph.edges.size();
        const double middle = loop.extent.middle();
        for (std::vector<EdgeEnd>& side : graph.nodes[loop.to].sides) {
            std::ranges::replace(side, EdgeEnd{number, Side::End}, EdgeEnd{second, Side::End});
        }
        graph.nodes.push_back({pointAt(scene.tracks.at(loop.track), middle).position,
                               {std::vector{EdgeEnd{number, Side::End}}, std::vector{EdgeEnd{second, Side::Start}}}});
        graph.edges[number] = {loop.track, {loop.extent.from, middle}, loop.from, node};
        graph.edges.push_back({loop.track, {middle, loop.extent.to}, node, loop.to});
    }
}

void addEdges(const Scene& scene, const TrackGraph& graph, std::size_t number, XmlElement& edges) {
    const GraphEdge& edge = graph.edges[number];
    std::vector<Vec3> line = lineOf(scene, edge, tolerance);
    // The two directions count as one track only if their shapes are each other's mirror, ends included.
    line.front() = graph.nodes[edge.from].position;
    line.back() = graph.nodes[edge.to].position;
    // Of two points within 0.1 m netconvert keeps the first, which is another in each direction.
    const auto crowds = [](const Vec3& a, const Vec3& b) { return (a - b).head<2>().norm() < 0.15; };
    const Vec3 end = line.back();
    line.erase(std::unique(line.begin(), line.end() - 1, crowds), line.end());
    while (line.size() > 1 && crowds(line.back(), end)) {
        line.pop_back();
    }
    line.push_back(end);
    std::vector<std::string> shape(line.size());
    std::ranges::transform(line, shape.begin(), [](const Vec3& at) {
        return fmt::format("{},{},{}", numberOf(at.x()), numberOf(at.y()), numberOf(at.z()));
    });
    const auto track = scene.tracks.find(edge.track);
    const bool isMain = track && classAt(*track, edge.extent.middle()) == TrackClass::Main;
    for (const Side side : bothSides) {
        edges.children.push_back({"edge",
                                  {{"id", edgeFrom({number, side})},
                                   {"from", fmt::format("n{}", graph.nodeAt({number, side}))},
                                   {"to", fmt::format("n{}", graph.nodeAt({number, opposite(side)}))},
                                   {"name", plainLine(nameOf(scene, track ? edge.track : edge.diamond))},
                                   {"numLanes", "1"},
                                   {"speed", numberOf(isMain ? mainSpeed : shuntingSpeed)},
                                   {"length", numberOf(edge.extent.length())},
                                   {"allow", "rail"},
                                   {"spreadType", "center"},
                                   {"shape", fmt::format("{}", fmt::join(shape, " "))}}});
        std::ranges::reverse(shape);
    }
}

void addConnections(const TrackGraph& graph, const EdgeEnd& entry, XmlElement& connections) {
    const std::vector<EdgeEnd>& onward = graph.onwardFrom({entry.edge, opposite(entry.side)});
    for (const EdgeEnd& next : onward) {
        connections.children.push_back(
            {"connection", {{"from", edgeFrom(entry)}, {"to", edgeFrom(next)}, {"fromLane", "0"}, {"toLane", "0"}}});
    }
    if (onward.empty()) {
        connections.children.push_back({"connection", {{"from", edgeFrom(entry)}}}); // Or netconvert would guess.
    }
}

} // namespace

Result<ExportedFiles> exportSumo(const Scene& scene, const std::filesystem::path& path,
                                 const ExportOptions& /*options*/, const Progress& progress) {
    std::string prefix = path.string();
    if (lowerCase(prefix).ends_with(sumoExtension)) {
        prefix.resize(prefix.size() - sumoExtension.size());
    }
    if (!std::filesystem::path(prefix).has_filename()) {
        return fail("SUMO's three files need a name to start with, such as {}yard", prefix);
    }
    TrackGraph graph = graphOf(scene);
    cutLoops(scene, graph);
    XmlElement nodes{"nodes"};
    XmlElement edges{"edges"};
    XmlElement connections{"connections"};
    for (const GraphNode& node : graph.nodes) {
        nodes.children.push_back(nodeXml(nodes.children.size(), node.position));
    }
    for (std::size_t number = 0; number < graph.edges.size(); ++number) {
        advanceOrRefuse(progress, static_cast<double>(number) / static_cast<double>(graph.edges.size()));
        addEdges(scene, graph, number, edges);
        for (const Side side : bothSides) {
            addConnections(graph, {number, side}, connections);
        }
    }
    const auto textOf = [&scene](const XmlElement& root) {
        // A comment cannot hold two hyphens in a row.
        std::string credit = plainLine(scene.attribution);
        for (std::size_t at = 0; (at = credit.find("--", at)) != std::string::npos;) {
            credit.insert(++at, " ");
        }
        std::string text = xmlText(root);
        return credit.empty() ? text : text.insert(text.find('\n') + 1, "<!-- " + credit + " -->\n");
    };
    return writeExport(scene, {{prefix + ".nod.xml", textOf(nodes)},
                               {prefix + ".edg.xml", textOf(edges)},
                               {prefix + ".con.xml", textOf(connections)}});
}

} // namespace yardwright
