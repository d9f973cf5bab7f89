#include "core/scene/checks/crossings.h"

#include "core/geometry/box_index.h"
#include "core/scene/checks/spacing.h"
#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

constexpr double nearEnd = 3.0; // Metres.

/// How far along its branch a turnout reaches.
double reachOf(const TurnoutType& type) {
    return type.shape == TurnoutShape::AsLaid ? type.length() : branchLegLength(type);
}

/// Whether a meeting on `track` is just where it runs into `other`: at an end in line with it, or within a turnout.
bool runsInto(const Scene& scene, const Track& track, double distance, Id other, bool inLine) {
    return std::ranges::any_of(bothSides, [&](Side side) {
        const double fromEnd = std::abs(distance - distanceOf(track, side));
        const auto turnout = turnoutAt(scene, {track.id, side});
        const auto joint = jointAt(scene, {track.id, side});
        return (fromEnd < nearEnd && (inLine || (joint && joint->across({track.id, side}).track == other))) ||
               (turnout && turnout->parent == other && fromEnd <= reachOf(turnout->type));
    });
}

/// Whether the tracks are meant to meet here: at a diamond, or where both leave one place, as at a three-way turnout
/// or where a map has lost the third leg of a switch.
bool meetByDesign(const Scene& scene, const Track& one, double onOne, const Track& two, double onTwo) {
    for (const auto& diamond : scene.diamonds.referringTo(one.id)) {
        const auto isAt = [&diamond](const TrackSpot& spot, const Track& track, double distance) {
            return spot.track == track.id && std::abs(spot.distance - distance) < std::max(diamond->reach, nearEnd);
        };
        if ((isAt(diamond->firstSpot(), one, onOne) && isAt(diamond->secondSpot(), two, onTwo)) ||
            (isAt(diamond->firstSpot(), two, onTwo) && isAt(diamond->secondSpot(), one, onOne))) {
            return true;
        }
    }
    const auto leaves = [&scene](const Track& track, double distance) {
        return std::ranges::any_of(bothSides, [&](Side side) {
            const auto turnout = turnoutAt(scene, {track.id, side});
            const double reach = turnout && turnout->isAsLaid() ? turnout->type.toeLength : nearEnd;
            return track.existing && std::abs(distance - distanceOf(track, side)) < reach;
        });
    };
    return leaves(one, onOne) && leaves(two, onTwo);
}

/// One for each pair of chords that cross, touch or overlap, in order along the first track.
std::vector<Meeting> meetingsOf(const LinedTrack& first, const LinedTrack& second) {
    const std::vector<Vec2>& ours = first.line.line().points();
    const std::vector<Vec2>& theirs = second.line.line().points();
    std::vector<Meeting> meetings;
    for (const auto& [i, j] : first.corridor.pairsWithin(second.corridor, 0.0)) {
        const Segment one{ours[i], ours[i + 1]};
        const Segment other{theirs[j], theirs[j + 1]};
        if ((first.track.id != second.track.id || j > i + 1) && contactOf(one, other) != Contact::None) {
            const Vec2 point = commonPoint(one, other);
            meetings.push_back({point, static_cast<double>(i) + nearestShare(one, point),
                                static_cast<double>(j) + nearestShare(other, point)});
        }
    }
    std::ranges::stable_sort(meetings, {}, &Meeting::onFirst);
    return meetings;
}

void checkHeadroom(const Scene& scene, const LinedTrack& first, const LinedTrack& second,
                   std::vector<Finding>& findings) {
    std::optional<Vec2> last;
    bool lastInLine = false;
    for (const Meeting& meeting : meetingsOf(first, second)) {
        const Track& one = first.track;
        const Track& two = second.track;
        const TrackPoint onOne = pointAt(one, first.line.distanceAt(meeting.onFirst));
        const TrackPoint onTwo = pointAt(two, second.line.distanceAt(meeting.onSecond));
        const bool inLine = std::abs(std::sin(onOne.heading - onTwo.heading)) < 0.02;
        const double headroom = std::abs(onOne.position.z() - onTwo.position.z());
        // Neighbouring chords share a point, and tracks that lie along each other meet at every chord.
        const bool repeats = last && ((*last - meeting.point).norm() < 1.0 || (inLine && lastInLine));
        if (repeats || !fallsShort(headroom, scene.rules.headroom) ||
            runsInto(scene, one, onOne.distance, two.id, inLine) ||
            runsInto(scene, two, onTwo.distance, one.id, inLine) ||
            meetByDesign(scene, one, onOne.distance, two, onTwo.distance)) {
            continue;
        }
        last = meeting.point;
        lastInLine = inLine;
        Finding finding = findingAt("crossing-headroom", two, onTwo.distance, {two.id});
        finding.value = headroom;
        finding.limit = scene.rules.headroom;
        const std::string other = one.id == two.id ? translated("itself") : one.name;
        const std::string room = formatQuantity(headroom, Unit::Metres);
        const std::string least = formatQuantity(finding.limit, Unit::Metres);
        finding.message =
            inLine
                ? translated("Lies along {} with {} between rail levels; the least allowed is {}", other, room, least)
                : translated("Crosses {} with {} between rail levels; the least allowed is {}", other, room, least);
        if (one.assumedLevels || two.assumedLevels) {
            finding.severity = Severity::Warning;
            finding.message += translated(", but these levels are only assumed");
        }
        if (finding.severity == Severity::Error && !inLine && headroom <= diamondLevelTolerance && one.id != two.id) {
            finding.fix =
                Fix{translated("Make it a diamond"), [point = meeting.point](const Scene& now) -> Result<Scene> {
                        const std::optional<Diamond> diamond = diamondNear(now, point, 1.0);
                        return diamond ? placeDiamond(now, *diamond, 0.0) : fail("A track ends too near here");
                    }};
        }
        findings.push_back(std::move(finding));
    }
}

/// The tracks whose pairs an edit can have changed: those that differ, and those whose ends or diamonds do. That is
/// far fewer than are stale, as sliding a turnout or a diamond along a track changes no other track by itself.
std::set<Id> tracksToCheck(const Scene& before, const Scene& after, const SceneDiff& changes) {
    if (before.rules != after.rules) {
        return changes.staleTracks;
    }
    std::set<Id> tracks;
    for (const Id id : changes.changed) {
        const auto addUnless = [&](auto table, auto same) {
            const auto old = (before.*table).find(id);
            const auto now = (after.*table).find(id);
            for (const auto& object : {old, now}) {
                if (object && !(old && now && same(*old, *now))) {
                    const std::vector<Id> owners = tracksOf(*object);
                    tracks.insert(owners.begin(), owners.end());
                }
            }
        };
        addUnless(&Scene::tracks, [](const Track&, const Track&) { return false; });
        addUnless(&Scene::joints, std::equal_to());
        addUnless(&Scene::turnouts, [](const Turnout& old, const Turnout& now) {
            return old.parent == now.parent && old.branch == now.branch && old.type == now.type;
        });
        addUnless(&Scene::diamonds, [&](const Diamond& old, const Diamond& now) {
            return old.first == now.first && old.second == now.second && old.reach == now.reach &&
                   (before.tracks.find(old.first) != after.tracks.find(old.first) ||
                    before.tracks.find(old.second) != after.tracks.find(old.second));
        });
    }
    return tracks;
}

} // namespace

struct Crossings::Chords {
    explicit Chords(const Alignment& plan) : line(plan), corridor(line.line().points()) {}

    CentreLine line;
    Corridor corridor;
};

void Crossings::updateOutline(Id track) {
    auto place = std::ranges::lower_bound(outlines_, track, {}, &Outline::id);
    const bool known = place != outlines_.end() && place->id == track;
    if (const auto now = scene_.tracks.find(track)) {
        place = known ? place : outlines_.emplace(place);
        const auto chords = std::make_shared<const Chords>(now->plan);
        *place = {track, chords->line.line().box(), chords};
    } else if (known) {
        outlines_.erase(place);
    }
}

void Crossings::checkPair(const Outline& first, const Outline& second) {
    if (!first.chords->corridor.comesWithin(second.chords->corridor, spacingReach(scene_.rules))) {
        return;
    }
    const LinedTrack one{scene_.tracks.at(first.id), first.chords->line, first.chords->corridor};
    const LinedTrack two{scene_.tracks.at(second.id), second.chords->line, second.chords->corridor};
    std::vector<Finding> found;
    checkSpacing(scene_, one, two, found);
    checkHeadroom(scene_, one, two, found);
    if (!found.empty()) {
        byPair_[{first.id, second.id}] = std::move(found);
    }
}

void Crossings::update(const Scene& scene, const SceneDiff& changes) {
    const std::set<Id> tracks = tracksToCheck(scene_, scene, changes);
    scene_ = scene;
    for (const Id id : tracks) {
        updateOutline(id);
    }
    std::erase_if(byPair_, [&](const auto& pair) {
        return tracks.contains(pair.first.first) || tracks.contains(pair.first.second);
    });
    // An index costs more than a few passes over all boxes.
    constexpr std::size_t mostPasses = 32;
    std::vector<Box2> boxes;
    if (tracks.size() > mostPasses) {
        std::ranges::transform(outlines_, std::back_inserter(boxes), &Outline::box);
    }
    const BoxIndex index(boxes);
    for (const Id id : tracks) {
        const auto ours = std::ranges::lower_bound(outlines_, id, {}, &Outline::id);
        if (ours == outlines_.end() || ours->id != id) {
            continue;
        }
        const Box2 near = grownBy(ours->box, spacingReach(scene.rules));
        const auto check = [&](const Outline& other) {
            if (other.box.intersects(near) && (other.id <= id || !tracks.contains(other.id))) {
                other.id <= id ? checkPair(other, *ours) : checkPair(*ours, other);
            }
        };
        if (boxes.empty()) {
            std::ranges::for_each(outlines_, check);
        }
        for (const std::size_t other : index.meeting(near)) {
            check(outlines_[other]);
        }
    }
}

void Crossings::appendTo(std::vector<Finding>& findings) const {
    for (const auto& [pair, found] : byPair_) {
        findings.insert(findings.end(), found.begin(), found.end());
    }
}

} // namespace yardwright
