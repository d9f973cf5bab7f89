#include "core/io/catalogue.h"
#include "core/io/osm/levels.h"
#include "core/io/osm/network.h"
#include "core/io/osm/osm.h"
#include "core/io/osm/platforms.h"
#include "core/io/osm/projection.h"
#include "core/io/refusal.h"
#include "core/scene/validation.h"

#include <fmt/ranges.h>

#include <set>

namespace yardwright {
namespace {

using Counts = std::map<std::string, std::size_t>;

/// Such as "9 tram, 2 subway", the most frequent first.
std::string listOf(const Counts& counts) {
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    constexpr std::size_t mostListed = 12;
    std::string list;
    for (std::size_t i = 0; i < std::min(sorted.size(), mostListed); ++i) {
        list += fmt::format("{}{} {}", i > 0 ? ", " : "", sorted[i].second, sorted[i].first);
    }
    return sorted.size() > mostListed ? translated("{} and others", list) : list;
}

void remarkOnOthers(const osm::RailGraph& graph, osm::Remarks& remarks) {
    static const std::set<std::string_view> used{"",           "switch",   "railway_crossing", "buffer_stop",
                                                 "rail_brake", "hump_yard"};
    Counts nodes = graph.extract.otherNodes;
    for (std::size_t node = 0; node < graph.legsAt.size(); ++node) {
        const std::string_view kind = graph.extract.nodes[node].tags["railway"];
        if (!used.contains(kind) || (!kind.empty() && graph.legsAt[graph.standIns[node]].empty())) {
            ++nodes[std::string(kind)];
        }
    }
    if (!graph.extract.otherWays.empty()) {
        remarks.add(translated("left out ways of other kinds: {}", listOf(graph.extract.otherWays)));
    }
    if (!nodes.empty()) {
        remarks.add(
            translated("left out nodes that are off this track or of kinds that a scene lacks: {}", listOf(nodes)));
    }
}

LoadedScene sceneOf(osm::Extract extract, const std::string& file, const Progress& progress) {
    Scene scene = emptyScene();
    scene.coordinateSystem = osm::project(extract);
    scene.attribution = "© OpenStreetMap contributors, ODbL 1.0";
    osm::Remarks remarks;
    remarks.add(translated("a map has no heights, so all levels are assumed, with the rails at 0 m"));
    osm::RailGraph graph = osm::railGraphOf(extract, remarks);
    if (graph.legs.empty()) {
        refuse(0, "none of its track has two neighbouring nodes that are both in the file");
    }
    osm::Junctions junctions = osm::joinLegs(graph, remarks);
    const osm::Strokes strokes = osm::strokesOf(graph, junctions, remarks);
    advanceOrRefuse(progress, 0.85);
    osm::addNetwork(scene, graph, junctions, strokes, remarks);
    advanceOrRefuse(progress, 0.9);
    const osm::Chords chords(graph, strokes);
    osm::addPlatforms(scene, extract, chords, remarks);
    osm::raiseFlyovers(scene, chords, remarks);
    osm::addStoreys(scene);
    remarkOnOthers(graph, remarks);
    if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        refuse(0, "{} cannot be built: {}", nameOf(scene, flaw->object), flaw->cause);
    }
    advanceOrRefuse(progress, 1.0);
    return {std::move(scene), remarks.warnings(file), true};
}

} // namespace

Result<LoadedScene> importOsm(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress) {
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        const std::vector<std::string> railways =
            options.railways.empty() ? std::vector<std::string>{"rail"} : options.railways;
        const Progress reading{progress.stop, [&progress](double share) { (void)progress.advance(0.8 * share); }};
        osm::Extract extract = osm::readExtract(path, railways, reading);
        if (extract.tracks.empty()) {
            return fail("it has no way tagged railway={}{}", fmt::join(railways, translated(" or ")),
                        extract.otherWays.empty()
                            ? ""
                            : translated(", but {}; yardwright-cli import --railway takes other kinds",
                                         listOf(extract.otherWays)));
        }
        return sceneOf(std::move(extract), path.string(), progress);
    });
}

} // namespace yardwright
