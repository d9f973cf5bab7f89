// The half of SolidScene that forgets. The half that builds is in solid_scene.cpp.

#include "core/drawing/crowd/station_solids.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/scene/diff.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

Box3 boundsOf(const TurnoutLayout& layout) {
    Box3 box(layout.through.frameAt(0.0).translation());
    for (const TurnoutLeg* leg : {&layout.through, &layout.branch}) {
        box.extend(leg->frameAt(std::max(leg->heel, leg->lastLongSleeper)).translation());
    }
    return grown(box, sleeperHalfLength(layout.through.track->gauge) + 1.0);
}

Box3 boundsOf(const DiamondLayout& layout) {
    Box3 box;
    for (const TurnoutLeg& leg : layout.legs) {
        for (const double along : {layout.rails.from, layout.rails.to, layout.sleepers.from, layout.sleepers.to}) {
            box.extend(leg.frameAt(along).translation());
        }
    }
    return grown(box, sleeperHalfLength(layout.legs[0].track->gauge) + 1.0);
}

} // namespace

void SolidScene::update(const Scene& scene) {
    const SceneDiff changes = diff(scene_, scene);
    const bool tracksChanged = !scene.tracks.sharesAllWith(scene_.tracks);
    scene_ = scene;
    std::erase_if(shown_, [&scene](const auto& entry) {
        return std::ranges::none_of(scene.meshes,
                                    [&entry](const auto& mesh) { return mesh->model.get() == entry.first; });
    });

    std::set<Id> regapped;
    for (const Id id : changes.changed) {
        pieces_.erase(id);
        if (const auto old = turnouts_.extract(id)) {
            regapped.insert({old.mapped().layout.through.track->id, old.mapped().layout.branch.track->id});
        }
        if (const auto old = diamonds_.extract(id)) {
            regapped.insert({old.mapped().layout.diamond.first, old.mapped().layout.diamond.second});
        }
        if (tracks_.contains(id) || scene_.tracks.find(id)) {
            replaceTrack(id);
            regapped.insert(id);
        }
    }
    // Whatever a turnout depends on makes its branch stale. Going by the parent would visit a whole ladder.
    for (const Id id : changes.staleTracks) {
        if (const auto track = tracks_.find(id); track != tracks_.end()) {
            track->second.load.reset();
            refreshEnds(track->second);
            for (const Side side : bothSides) {
                if (const auto turnout = turnoutAt(scene_, {id, side})) {
                    refreshTurnout(*turnout, regapped);
                }
            }
            for (const auto& diamond : scene_.diamonds.referringTo(id)) {
                refreshDiamond(*diamond, regapped);
            }
        }
    }
    for (const Id id : regapped) {
        if (const auto track = tracks_.find(id); track != tracks_.end()) {
            refreshGaps(track->second);
        }
    }
    touched_.insert(changes.staleTracks.begin(), changes.staleTracks.end());
    touched_.merge(regapped);
    if (tracksChanged || tracks_.empty()) {
        refreshGround();
    }
}

void SolidScene::replaceTrack(Id id) {
    beds_.erase(id);
    if (const auto old = tracks_.extract(id)) {
        forgetBedsOver(old.mapped().whole);
    }
    if (const auto track = scene_.tracks.find(id)) {
        forgetBedsOver(tracks_.emplace(id, TrackEntry{Stretch(track)}).first->second.whole);
    }
}

void SolidScene::forgetBedsOver(Stretch& track) {
    beds_.eraseIf([this, &track](const Bed& bed) {
        std::vector<Line> chords;
        track.collectChords(bed.overlooked, bed.length, chords);
        if (!chords.empty()) {
            touched_.insert(bed.track);
        }
        return !chords.empty();
    });
}

void SolidScene::refreshTurnout(const Turnout& turnout, std::set<Id>& regapped) {
    const TurnoutLayout layout = layoutOf(scene_, turnout);
    TurnoutEntry& entry = turnouts_[turnout.id];
    if (entry.layout.through != layout.through) {
        regapped.insert(turnout.parent);
    }
    if (entry.layout != layout) {
        regapped.insert(turnout.branch.track);
        pieces_.erase(turnout.id);
    }
    entry = {turnout.id, layout, boundsOf(layout)};
}

void SolidScene::refreshDiamond(const Diamond& diamond, std::set<Id>& regapped) {
    const DiamondLayout layout = layoutOf(scene_, diamond);
    if (DiamondEntry& entry = diamonds_[diamond.id]; entry.layout != layout) {
        regapped.insert({diamond.first, diamond.second});
        pieces_.erase(diamond.id);
        entry = {layout, boundsOf(layout)};
    }
}

void SolidScene::refreshEnds(TrackEntry& track) {
    const Id id = track.whole.track().id;
    const std::array open{!isConnected(scene_, {id, Side::Start}), !isConnected(scene_, {id, Side::End})};
    if (std::exchange(track.open, open) != open) {
        beds_.erase(id);
    }
}

void SolidScene::refreshGaps(TrackEntry& track) {
    const Id id = track.whole.track().id;
    TrackGaps gaps;
    for (const auto& turnout : scene_.turnouts.referringTo(id)) {
        const TurnoutLayout& layout = turnouts_.at(turnout->id).layout;
        for (const TurnoutLeg* leg : {&layout.through, &layout.branch}) {
            if (leg->track->id == id) {
                gaps.rails.push_back(leg->extentTo(leg->heel));
                gaps.sleepers.push_back(leg->extentTo(leg->lastLongSleeper));
            }
        }
    }
    for (const auto& diamond : scene_.diamonds.referringTo(id)) {
        const DiamondLayout& layout = diamonds_.at(diamond->id).layout;
        for (const TurnoutLeg& leg : layout.legs) {
            if (leg.track->id == id) {
                gaps.rails.push_back(leg.extentOver(layout.rails));
                gaps.sleepers.push_back(leg.extentOver(layout.sleepers));
            }
        }
    }
    if (gaps != track.gaps) {
        track.gaps = std::move(gaps);
        pieces_.erase(id);
    }
}

void SolidScene::refreshGround() {
    double lowest = tracks_.empty() ? 0.0 : tracks_.begin()->second.whole.box().min().z();
    for (const auto& [id, track] : tracks_) {
        lowest = std::min(lowest, track.whole.box().min().z());
    }
    // Every bank ends on the ground, so the ground moves in steps and most edits leave it alone.
    constexpr double step = 0.25;
    double level = step * std::floor((lowest - formationDepth) / step + 1e-6);
    if (tracks_.empty() && !scene_.scenery.empty()) {
        level =
            (*std::ranges::min_element(scene_.scenery, {}, [](const auto& scenery) { return scenery->level; }))->level;
    }
    if (tracks_.empty() && scene_.scenery.empty() && !scene_.storeys.empty()) {
        level = storeysByLevel(scene_).front().level - slabThickness;
    }
    if (std::exchange(groundLevel_, level) != level) {
        beds_.clear();
    }
}

} // namespace yardwright
