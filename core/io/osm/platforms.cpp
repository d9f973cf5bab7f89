#include "core/io/osm/platforms.h"

#include "core/io/osm/name_book.h"

namespace yardwright::osm {
namespace {

// In metres. Offsets are from the centre of a track.
constexpr double farthestEdge = 3.6; ///< Short of where the edge of the next track's platform would be.
constexpr double farthestLine = 8.0; ///< For a platform that is mapped as a line down its middle.
constexpr double widest = 20.0;
constexpr double usualWidth = 3.0;
constexpr double shortestPlatform = 10.0;
constexpr double stride = 2.0;

/// The side of a platform along one track.
struct Face {
    Id track = Id::None;
    double side = 1.0; ///< +1 on the left.
    Interval extent;
    double back = 0.0; ///< The offset of its far edge.
    std::string ref;
    std::string name;
};

/// How far along a ray, up to `reach`, it meets a segment.
std::optional<double> rangeOf(const Vec2& origin, const Vec2& direction, const Segment& segment, double reach) {
    const Segment ray{origin, origin + reach * direction};
    const bool meets = boxOf(ray).intersects(boxOf(segment)) && contactOf(ray, segment) != Contact::None;
    return meets ? std::optional((commonPoint(ray, segment) - origin).norm()) : std::nullopt;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The nearest other track to one side of a place, and how far it is.
std::optional<std::pair<const Chord*, double>> trackBeside(const Chords& chords, const Pose& pose, double side,
                                                           double reach) {
    constexpr double clear = 0.5; // Of the track itself.
    const Vec2 across = side * leftOf(directionOf(pose.heading));
    const Vec2 origin = pose.point + clear * across;
    std::optional<std::pair<const Chord*, double>> nearest;
    for (const std::size_t number : chords.index.meeting(boxOf({origin, origin + reach * across}))) {
        const std::optional<double> range = rangeOf(origin, across, chords.all[number].segment, reach);
        if (range && (!nearest || *range + clear < nearest->second)) {
            nearest = {&chords.all[number], *range + clear};
        }
    }
    return nearest;
}

class FaceFinder {
public:
    FaceFinder(const Scene& scene, const Extract& extract, const Chords& chords, const Shape& shape)
        : scene_(scene), chords_(chords), shape_(shape) {
        for (const std::vector<OsmId>& line : shape.lines) {
            isArea_ = isArea_ || shape.isRelation || (line.size() > 3 && line.front() == line.back());
            for (std::size_t i = 1; i < line.size(); ++i) {
                const std::optional<Vec2>& from = extract.nodes[extract.indexOf(line[i - 1])].point;
                const std::optional<Vec2>& to = extract.nodes[extract.indexOf(line[i])].point;
                if (from && to) {
                    outline_.push_back({*from, *to});
                    box_.extend(boxOf(outline_.back()));
                }
            }
        }
    }

    void addTo(std::vector<Face>& faces) const {
        constexpr double largest = 3000.0; // Metres; anything larger is wrongly tagged.
        if (outline_.empty() || box_.diagonal().norm() > largest) {
            return;
        }
        std::map<Id, Interval> near;
        for (const std::size_t number : chords_.index.meeting(grownBy(box_, farthestLine))) {
            const Chord& chord = chords_.all[number];
            near.try_emplace(chord.track, chord.extent).first->second.to = chord.extent.to;
        }
        for (const auto& [track, extent] : near) {
            for (const double side : {-1.0, 1.0}) {
                addAlong(scene_.tracks.at(track), extent, side, faces);
            }
        }
    }

private:
    /// The offset of the platform's far edge, if its near one is beside this place.
    [[nodiscard]] std::optional<double> backAt(const Pose& pose, double side) const {
        if (box_.exteriorDistance(pose.point) > farthestLine) {
            return std::nullopt;
        }
        // The ray starts behind the centre line, as outlines from aerial pictures often reach over the track.
        constexpr double behind = 0.5;
        const Vec2 across = side * leftOf(directionOf(pose.heading));
        std::vector<double> offsets;
        for (const Segment& edge : outline_) {
            if (const std::optional<double> range = rangeOf(pose.point - behind * across, across, edge, 2.0 * widest)) {
                offsets.push_back(*range - behind);
            }
        }
        std::ranges::sort(offsets);
        if (offsets.size() < (isArea_ ? 2U : 1U) || offsets[0] > (isArea_ ? farthestEdge : farthestLine) ||
            (!isArea_ && trackBeside(chords_, pose, side, std::max(offsets[0], 0.1)))) {
            return std::nullopt;
        }
        return isArea_ ? offsets[1] : offsets[0] + shape_.tags.number("width").value_or(usualWidth) / 2.0;
    }

    void addAlong(const Track& track, const Interval& extent, double side, std::vector<Face>& faces) const {
        const std::string_view ref = shape_.tags["ref"].empty() ? shape_.tags["local_ref"] : shape_.tags["ref"];
        Face face{track.id, side, {}, 0.0, std::string(ref), std::string(shape_.tags["name"])};
        std::vector<double> backs;
        const int steps = 1 + static_cast<int>(extent.length() / stride);
        for (int step = 0; step <= steps + 1; ++step) {
            const double distance = std::lerp(extent.from, extent.to, static_cast<double>(step) / steps);
            if (const std::optional<double> back =
                    step <= steps ? backAt(track.plan.poseAt(distance), side) : std::nullopt) {
                face.extent = {backs.empty() ? distance : face.extent.from, distance};
                backs.push_back(*back);
            } else if (!backs.empty()) {
                face.back = medianOf(std::exchange(backs, {}));
                if (face.extent.length() >= shortestPlatform) {
                    faces.push_back(face);
                }
            }
        }
    }

    const Scene& scene_;
    const Chords& chords_;
    const Shape& shape_;
    std::vector<Segment> outline_;
    Box2 box_;
    bool isArea_ = false;
};

/// A platform is often mapped in several parts, or twice. The longest part speaks for the whole.
std::vector<Face> merged(std::vector<Face> faces) {
    constexpr double widestGap = 3.0 * stride;
    std::ranges::sort(faces, {}, [](const Face& face) { return std::tuple(face.track, face.side, face.extent.from); });
    std::vector<Face> wholes;
    double longest = 0.0;
    for (const Face& face : faces) {
        if (wholes.empty() || wholes.back().track != face.track || wholes.back().side != face.side ||
            face.extent.from > wholes.back().extent.to + widestGap) {
            wholes.push_back(face);
            longest = face.extent.length();
            continue;
        }
        const Interval extent{wholes.back().extent.from, std::max(wholes.back().extent.to, face.extent.to)};
        const double back = std::max(wholes.back().back, face.back);
        if (face.extent.length() > longest) {
            longest = face.extent.length();
            wholes.back() = face;
        }
        wholes.back().extent = extent;
        wholes.back().back = back;
    }
    return wholes;
}

/// The far edge, kept clear of the next track, or in the middle if that one has a face of the same island.
double backOf(const Scene& scene, const Chords& chords, const std::vector<Face>& faces, const Face& face) {
    const double edge = Platform().edgeOffset;
    double back = std::min(face.back, widest);
    std::vector<double> middles;
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        const Pose pose = scene.tracks.at(face.track).plan.poseAt(std::lerp(face.extent.from, face.extent.to, share));
        const auto next = trackBeside(chords, pose, face.side, 2.0 * widest);
        if (!next) {
            continue;
        }
        const auto& [chord, away] = *next;
        const double there = chord->distanceAt(pose.ahead(0.0, face.side * away));
        const double side = cross(chord->run(), pose.point - chord->segment.from) > 0.0 ? 1.0 : -1.0;
        back = std::min(back, away - edge);
        for (const Face& other : std::ranges::equal_range(faces, chord->track, {}, &Face::track)) {
            if (other.side == side && other.extent.contains(there) && face.back + other.back > away - 1.0) {
                middles.push_back(away / 2.0 + 0.05); // The halves overlap a little, to leave no slit.
            }
        }
    }
    return middles.empty() ? back : std::ranges::max(middles);
}

/// Whether it is for trams or underground trains only, and no such track was asked for.
bool servesOthers(const Tags& tags, const Extract& extract) {
    bool others = false;
    for (const std::string_view kind : {"tram", "subway", "light_rail"}) {
        if (tags.says(kind) &&
            std::ranges::any_of(extract.tracks, [kind](const Way& way) { return way.tags["railway"] == kind; })) {
            return false;
        }
        others = others || tags.says(kind);
    }
    return others && !tags.says("train");
}

} // namespace

void addPlatforms(Scene& scene, const Extract& extract, const Chords& chords, Remarks& remarks) {
    std::vector<Face> faces;
    for (const Shape& shape : extract.platforms) {
        const std::size_t before = faces.size();
        if (!servesOthers(shape.tags, extract)) {
            FaceFinder(scene, extract, chords, shape).addTo(faces);
        }
        if (faces.size() == before) {
            remarks.add(translated("left out platforms that serve none of this track"),
                        shape.isRelation ? translated("relation {}", shape.id) : translated("way {}", shape.id));
        }
    }
    faces = merged(std::move(faces));
    NameBook names;
    for (const Face& face : faces) {
        Platform platform{.id = scene.newId(),
                          .track = face.track,
                          .from = face.extent.from,
                          .to = face.extent.to,
                          .side = face.side > 0.0 ? PlatformSide::Left : PlatformSide::Right};
        const std::string place = face.name.empty() ? translated("Platform") : translated("{}, platform", face.name);
        platform.name = names.named(face.ref.empty() ? translated("{} at {}", place, nameOf(scene, face.track))
                                                     : fmt::format("{} {}", place, face.ref));
        const double width = std::ceil(10.0 * (backOf(scene, chords, faces, face) - platform.edgeOffset)) / 10.0;
        platform.width = std::max(width, fieldOf<Platform>("width").info.range.least);
        remarks.add(translated("platforms are given an even width, an edge {} from their track and a height of {}",
                               formatQuantity(platform.edgeOffset, Unit::Metres),
                               formatQuantity(usualPlatformHeight, Unit::Metres)));
        scene.platforms.put(std::move(platform));
    }
}

void addStoreys(Scene& scene) {
    std::map<double, Id> storeys;
    NameBook names;
    for (const auto& old : Table(scene.platforms)) {
        Platform platform = *old;
        const double level = scene.tracks.at(platform.track).profile.levelAt(platform.from) + usualPlatformHeight;
        Id& storey = storeys[level];
        if (storey == Id::None) {
            storey = scene.newId();
            scene.storeys.put({storey, names.named(translated("Platforms")), level});
        }
        platform.storey = storey;
        scene.platforms.put(std::move(platform));
    }
}

} // namespace yardwright::osm
