#include "core/scene/checks/crossings.h"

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

} // namespace

void Crossings::updateOutline(const Scene& scene, Id track) {
    auto place = std::ranges::lower_bound(outlines_, track, {}, &Outline::id);
    const bool known = place != outlines_.end() && place->id == track;
    if (const auto now = scene.tracks.find(track)) {
        place = known ? place : outlines_.emplace(place);
        const auto line = std::make_shared<const CentreLine>(now->plan);
        *place = {track, line->line().box(), line};
    } else if (known) {
        outlines_.erase(place);
    }
}

void Crossings::checkPair(const Scene& scene, const Outline& first, const Outline& second) {
    std::vector<Finding> close;
    checkSpacing(scene, {scene.tracks.at(first.id), *first.line}, {scene.tracks.at(second.id), *second.line}, close);
    if (!close.empty()) {
        byPair_[{first.id, second.id}] = std::move(close);
    }
    std::vector<Meeting> meetings = first.line->line().meetings(second.line->line());
    std::ranges::sort(meetings, {}, &Meeting::onFirst);
    std::optional<Vec2> last;
    bool lastInLine = false;
    for (const Meeting& meeting : meetings) {
        const Track& one = scene.tracks.at(first.id);
        const Track& two = scene.tracks.at(second.id);
        const TrackPoint onOne = pointAt(one, first.line->distanceAt(meeting.onFirst));
        const TrackPoint onTwo = pointAt(two, second.line->distanceAt(meeting.onSecond));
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
        finding.message =
            fmt::format("{} {} with {} between rail levels; the least allowed is {}", inLine ? "Lies along" : "Crosses",
                        one.id == two.id ? "itself" : one.name, formatQuantity(headroom, Unit::Metres),
                        formatQuantity(finding.limit, Unit::Metres));
        if (one.assumedLevels || two.assumedLevels) {
            finding.severity = Severity::Warning;
            finding.message += ", but these levels are only assumed";
        }
        if (!inLine && headroom <= diamondLevelTolerance && one.id != two.id) {
            finding.fix =
                Fix{"Make it a diamond", [point = meeting.point](const Scene& now) -> Result<Scene> {
                        const std::optional<Diamond> diamond = diamondNear(now, point, 1.0);
                        return diamond ? placeDiamond(now, *diamond, 0.0) : fail("A track ends too near here");
                    }};
        }
        byPair_[{first.id, second.id}].push_back(std::move(finding));
    }
}

void Crossings::update(const Scene& scene, const SceneDiff& changes) {
    const std::set<Id>& stale = changes.staleTracks;
    const double reach = spacingReach(scene.rules);
    for (const Id id : changes.changed) {
        updateOutline(scene, id);
    }
    std::erase_if(byPair_, [&](const auto& pair) {
        return stale.contains(pair.first.first) || stale.contains(pair.first.second);
    });
    for (const Id id : stale) {
        const auto ours = std::ranges::lower_bound(outlines_, id, {}, &Outline::id);
        if (ours == outlines_.end() || ours->id != id) {
            continue;
        }
        for (const Outline& other : outlines_) {
            if (other.box.squaredExteriorDistance(ours->box) > reach * reach) {
                continue;
            }
            if (other.id <= id) {
                checkPair(scene, other, *ours);
            } else if (!stale.contains(other.id)) {
                checkPair(scene, *ours, other);
            }
        }
    }
}

void Crossings::appendTo(std::vector<Finding>& findings) const {
    for (const auto& [pair, found] : byPair_) {
        findings.insert(findings.end(), found.begin(), found.end());
    }
}

} // namespace yardwright
