#include "core/io/osm/network.h"

#include "core/io/osm/name_book.h"
#include "core/scene/as_laid.h"
#include "core/track/limits.h"
#include "core/track/track_parts.h"

namespace yardwright::osm {
namespace {

/// Metres on either side of a crest that are of the class for humps.
constexpr double humpReach = 50.0;

/// What a way calls its track; the better a name tells one track from another, the lower its rank.
std::pair<int, std::string> labelOf(const Tags& way) {
    if (!way["railway:track_ref"].empty()) {
        return {0, translated("Track {}", way["railway:track_ref"])};
    }
    if (!way["name"].empty()) {
        return {1, std::string(way["name"])};
    }
    if (!way["ref"].empty()) {
        return {1,
                way["service"].empty() ? translated("Line {}", way["ref"]) : translated("Siding, ref {}", way["ref"])};
    }
    static const std::map<std::string_view, std::string> kinds{{"", translated("Main line")},
                                                               {"yard", translated("Yard track")},
                                                               {"crossover", translated("Crossover")},
                                                               {"spur", translated("Spur")}};
    const auto kind = kinds.find(way["service"]);
    return {2, kind != kinds.end() ? kind->second : translated("Siding")};
}

/// The key with the greatest sum.
template <typename Key>
const Key& longestOf(const std::map<Key, double>& lengths) {
    return std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
}

class NetworkBuilder {
public:
    NetworkBuilder(Scene& scene, const RailGraph& graph, const Strokes& strokes, Remarks& remarks)
        : scene_(scene), graph_(graph), strokes_(strokes), remarks_(remarks) {}

    void addTracks() {
        std::map<double, double> gauges{{Track().gauge, 0.0}};
        for (std::size_t leg = 0; leg < graph_.legs.size(); leg += 2) {
            if (const std::optional<double> gauge = gaugeOf(graph_.wayTags(leg))) {
                gauges[*gauge] += graph_.lengthOf(leg);
            }
        }
        for (const Stroke& stroke : strokes_.all) {
            Track track{scene_.newId(), nameOf(stroke), stroke.plan, Profile::straight(stroke.plan.length())};
            track.gauge = gaugeFor(stroke, longestOf(gauges), track.name);
            track.traced = track.existing = track.assumedLevels = true;
            track.classes = classesOf(stroke);
            scene_.tracks.put(std::move(track));
        }
    }

    void add(const Fork& fork) {
        const LegPlace& toe = strokes_.places[fork.beside];
        const Tags& tags = nodeTags(fork.branch);
        Turnout turnout{.id = scene_.newId(),
                        .name = nameFor(tags, translated("Switch"), translated("Turnout")),
                        .parent = trackIdOf(toe.stroke),
                        .distance = toe.distance,
                        .facing = toe.sign > 0.0 ? Facing::Forward : Facing::Backward,
                        .branch = portOf(fork.branch),
                        .sharesLevels = false};
        scene_.turnouts.put(describedAsLaid(scene_, std::move(turnout), tags.number("railway:radius")));
    }

    void add(const Cross& cross) {
        const LegPlace& first = strokes_.places[cross.first];
        const LegPlace& second = strokes_.places[cross.second];
        const bool plain = cross.slips == Slips::None;
        scene_.diamonds.put({scene_.newId(),
                             nameFor(nodeTags(cross.first), plain ? translated("Crossing") : translated("Switch"),
                                     plain ? translated("Diamond") : translated("Slip")),
                             trackIdOf(first.stroke), first.distance, trackIdOf(second.stroke), second.distance,
                             cross.slips});
    }

    void add(const Seam& seam) { scene_.joints.put({scene_.newId(), portOf(seam.first), portOf(seam.second)}); }

    void addStop(std::size_t leg) {
        if (strokes_.places[leg].stroke != noLeg) {
            scene_.bufferStops.put({scene_.newId(), portOf(leg)});
        }
    }

    void addEquipmentAt(std::size_t node) {
        const Tags& tags = graph_.extract.nodes[node].tags;
        const std::string_view kind = tags["railway"];
        if (kind != "rail_brake" && kind != "hump_yard") {
            return;
        }
        const std::vector<std::size_t>& legs = graph_.legsAt[graph_.standIns[node]];
        if (legs.empty() || strokes_.places[legs.front()].stroke == noLeg) {
            remarks_.add(translated("left out retarders and crests that lie on no track"), graph_.titleOf(node));
            return;
        }
        const LegPlace& place = strokes_.places[legs.front()];
        const Track& track = scene_.tracks.at(trackIdOf(place.stroke));
        const double distance = std::min(place.distance, track.length());
        if (kind == "rail_brake") {
            remarks_.add(translated("retarders are taken to be {} long, as the map gives only their places",
                                    formatQuantity(Retarder().length, Unit::Metres)));
            scene_.retarders.put(
                {scene_.newId(), nameFor(tags, translated("Brake"), translated("Retarder")), track.id, distance});
            return;
        }
        remarks_.add(translated("humps are marked but left level, as the map does not give their height"), track.name);
        markCrest(track.plan.poseAt(distance));
        const Interval hump = Interval{distance, distance}.grown(humpReach).within({0.0, track.length()});
        scene_.tracks.put(withClass(track, hump, TrackClass::Hump));
    }

private:
    /// The tracks over one hump share a call-out.
    void markCrest(const Pose& crest) {
        if (std::ranges::none_of(scene_.callouts, [&crest](const auto& callout) {
                return (callout->pose().point - crest.point).norm() < humpReach;
            })) {
            scene_.callouts.put({.id = scene_.newId(),
                                 .text = translated("Hump (height not mapped)"),
                                 .east = crest.point.x(),
                                 .north = crest.point.y(),
                                 .heading = wrapAngle(crest.heading + pi / 2.0),
                                 .length = 60.0});
        }
    }

    [[nodiscard]] const Tags& nodeTags(std::size_t leg) const {
        return graph_.extract.nodes[graph_.legs[leg].node].tags;
    }

    [[nodiscard]] Port portOf(std::size_t leg) const {
        const LegPlace& place = strokes_.places[leg];
        return {trackIdOf(place.stroke), place.sign > 0.0 ? Side::Start : Side::End};
    }

    /// The map's numbers and ours go with different words, so that neither is taken for the other.
    std::string nameFor(const Tags& tags, const std::string& mapped, const std::string& counted) {
        return tags["ref"].empty() ? names_.numbered(counted) : names_.named(fmt::format("{} {}", mapped, tags["ref"]));
    }

    std::string nameOf(const Stroke& stroke) {
        // A number is often tagged on only a part of its track.
        constexpr std::array weights{8.0, 3.0, 1.0};
        std::map<std::pair<int, std::string>, double> lengths;
        for (const std::size_t leg : stroke.legs) {
            auto label = labelOf(graph_.wayTags(leg));
            const double weight = weights.at(static_cast<std::size_t>(label.first));
            lengths[std::move(label)] += weight * graph_.lengthOf(leg);
        }
        const auto& [rank, name] = longestOf(lengths);
        return rank == 2 ? names_.numbered(name) : names_.named(name);
    }

    double gaugeFor(const Stroke& stroke, double usual, const std::string& name) {
        std::map<double, double> lengths;
        for (const std::size_t leg : stroke.legs) {
            if (const std::optional<double> gauge = gaugeOf(graph_.wayTags(leg))) {
                lengths[*gauge] += graph_.lengthOf(leg);
            }
        }
        if (lengths.empty()) {
            remarks_.add(
                translated("took a gauge of {} where the map gives none", formatQuantity(usual, Unit::Millimetres)),
                name);
        } else if (lengths.size() > 1) {
            remarks_.add(translated("took the gauge of the longest part where it changes at a junction"), name);
        }
        return lengths.empty() ? usual : longestOf(lengths);
    }

    [[nodiscard]] std::vector<ClassChange> classesOf(const Stroke& stroke) const {
        std::vector<ClassChange> classes;
        for (const std::size_t leg : stroke.legs) {
            const ClassChange change{strokes_.places[leg].distance,
                                     graph_.wayTags(leg)["service"].empty() ? TrackClass::Main : TrackClass::Siding};
            if (classes.empty() ||
                (classes.back().trackClass != change.trackClass && change.distance > classes.back().distance &&
                 change.distance < stroke.plan.length() - shortestTrack)) {
                classes.push_back(change);
            }
        }
        return classes;
    }

    Scene& scene_;
    const RailGraph& graph_;
    const Strokes& strokes_;
    Remarks& remarks_;
    NameBook names_;
};

} // namespace

void addNetwork(Scene& scene, const RailGraph& graph, const Junctions& junctions, const Strokes& strokes,
                Remarks& remarks) {
    NetworkBuilder builder(scene, graph, strokes, remarks);
    builder.addTracks();
    const auto addAll = [&builder](const auto& parts) {
        for (const auto& part : parts) {
            builder.add(part);
        }
    };
    addAll(junctions.forks);
    addAll(junctions.crosses);
    addAll(junctions.seams);
    for (const std::size_t leg : junctions.stops) {
        builder.addStop(leg);
    }
    for (std::size_t node = 0; node < graph.legsAt.size(); ++node) {
        builder.addEquipmentAt(node);
    }
    for (const auto& diamond : Table(scene.diamonds)) {
        scene.diamonds.put(withReachThatFits(scene, *diamond));
    }
}

} // namespace yardwright::osm
