#include "core/scene/checks/reachability.h"

#include "core/scene/checks/track_checks.h"

namespace yardwright {
namespace {

std::optional<std::pair<Id, Id>> linkOf(const Scene& scene, Id id) {
    if (const auto track = scene.tracks.find(id)) {
        const bool main = std::ranges::count(track->classes, TrackClass::Main, &ClassChange::trackClass) > 0;
        return std::pair(id, main ? Id::None : id);
    }
    if (const auto turnout = scene.turnouts.find(id)) {
        return std::pair(turnout->parent, turnout->branch.track);
    }
    if (const auto joint = scene.joints.find(id)) {
        return std::pair(joint->first.track, joint->second.track);
    }
    const auto diamond = scene.diamonds.find(id);
    return diamond && diamond->slips != Slips::None ? std::optional(std::pair(diamond->first, diamond->second))
                                                    : std::nullopt;
}

} // namespace

bool Reachability::relink(const Scene& scene, Id id) {
    const auto link = linkOf(scene, id);
    if (!link) {
        return links_.erase(id) > 0;
    }
    const auto [entry, added] = links_.try_emplace(id, *link);
    return added || std::exchange(entry->second, *link) != *link;
}

void Reachability::search() {
    // Each part is known by its lowest id, which is None for the one that has main track.
    std::map<Id, Id> above;
    const auto partOf = [&above](Id track) {
        for (above.try_emplace(track, track); above.at(track) != track;) {
            track = above.at(track) = above.at(above.at(track));
        }
        return track;
    };
    for (const auto& [id, link] : links_) {
        const Id first = partOf(link.first);
        const Id second = partOf(link.second);
        above.at(std::max(first, second)) = std::min(first, second);
    }
    std::map<Id, std::size_t> sizes;
    for (const auto& [track, unused] : above) {
        ++sizes[partOf(track)];
    }
    unreached_.clear();
    if (sizes.size() == above.size()) {
        return;
    }
    origin_ = sizes.contains(Id::None)
                  ? Id::None
                  : std::ranges::max_element(sizes, {}, [](const auto& part) { return part.second; })->first;
    for (const auto& [track, unused] : above) {
        if (partOf(track) != origin_) {
            unreached_[track] = {};
        }
    }
}

void Reachability::update(const Scene& scene, const SceneDiff& changes) {
    bool relinked = false;
    for (const Id id : changes.changed) {
        relinked = relink(scene, id) || relinked;
    }
    if (relinked) {
        search();
    }
    const bool all = relinked || std::ranges::count(changes.changed, origin_) > 0;
    for (auto& [id, finding] : unreached_) {
        if (all || changes.staleTracks.contains(id)) {
            const Track& track = scene.tracks.at(id);
            finding = findingAt("unreachable-track", track, track.length() / 2.0, {id});
            finding.severity = Severity::Warning;
            finding.message = origin_ == Id::None ? translated("No route leads here from main track")
                                                  : translated("No route leads here from {}", nameOf(scene, origin_));
        }
    }
}

void Reachability::appendTo(std::vector<Finding>& findings) const {
    for (const auto& [track, finding] : unreached_) {
        findings.push_back(finding);
    }
}

} // namespace yardwright
