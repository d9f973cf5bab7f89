#include "core/scene/edits/fitting.h"

#include "core/scene/as_laid.h"
#include "core/scene/edits/fit_holds.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

#include <map>

namespace yardwright {
namespace {

using Causes = std::map<Id, std::string>;

/// Gives a track a plan that lies close to its old one. What lies on it or beside it stays where it is.
Result<void> replanInPlace(Scene& draft, Id id, const Alignment& plan) {
    const Scene before = draft;
    const Track& old = before.tracks.at(id);
    const auto placeOf = [&plan](const Vec2& point, double near) {
        return std::clamp(abreastOf(plan, point, near), 0.0, plan.length());
    };
    const DistanceMap map{
        {0.0, old.length()},
        {placeOf(old.plan.poseAt(0.0).point, 0.0), placeOf(old.plan.poseAt(old.length()).point, plan.length())}};
    const auto carried = [&](double distance) { return placeOf(old.plan.poseAt(distance).point, map(distance)); };
    if (Result<void> done = replan(draft, id, plan, map); !done) {
        return done;
    }
    for (const auto& was : turnoutsOn(before, id)) {
        Turnout turnout = *was;
        const Track& branch = draft.tracks.at(turnout.branch.track);
        turnout.distance = branch.traced && branch.id != id
                               ? carried(was->distance)
                               : placeOf(outwardPose(branch, turnout.branch.side).point, map(was->distance));
        draft.turnouts.put(std::move(turnout));
    }
    for (const auto& was : before.diamonds.referringTo(id)) {
        Diamond diamond = *was;
        diamond.firstDistance = was->first == id ? carried(was->firstDistance) : was->firstDistance;
        diamond.secondDistance = was->second == id ? carried(was->secondDistance) : was->secondDistance;
        draft.diamonds.put(std::move(diamond));
    }
    for (const auto& was : before.retarders.referringTo(id)) {
        Retarder retarder = *was;
        retarder.distance = carried(was->distance);
        draft.retarders.put(std::move(retarder));
    }
    for (const auto& was : before.platforms.referringTo(id)) {
        Platform platform = *was;
        // An end that lies on a jointed track keeps its distance from the joint.
        for (double* end : {&platform.from, &platform.to}) {
            *end = Interval{0.0, old.length()}.contains(*end) ? carried(*end) : map(*end);
        }
        draft.platforms.put(std::move(platform));
    }
    return {};
}

/// One attempt at all the tracks that are wanted.
class NetworkFitter {
public:
    NetworkFitter(const Scene& scene, const std::set<Id>& wanted, double tolerance, const Progress& progress,
                  Causes& givenUp)
        : before_(scene), wanted_(wanted), tolerance_(tolerance), progress_(progress), givenUp_(givenUp),
          result_{scene} {}

    /// Nothing if it was cancelled, or if a track had to be given up after others had relied on it.
    std::optional<TrackFit> run() {
        for (const Id id : wanted_) {
            fitAfterParents(id);
        }
        for (const auto& [track, cause] : moved_) {
            if (progress_.stop.stop_requested()) {
                break;
            }
            if (Result<Scene> scene = settled(draft(), track, Changed::Plan)) {
                draft() = std::move(*scene);
            } else {
                givenUp_[cause] = scene.error().cause;
                spoilt_ = true;
            }
        }
        if (spoilt_ || progress_.stop.stop_requested()) {
            return std::nullopt;
        }
        describeJunctions();
        std::ranges::sort(result_.fitted, {}, &FittedTrack::track);
        return std::move(result_);
    }

private:
    Scene& draft() { return result_.scene; }

    /// Depth first, without recursion, as a chain of branches can be as long as the map is large.
    void fitAfterParents(Id first) {
        for (std::vector<Id> path(begun_.insert(first).second ? 1 : 0, first); !path.empty();) {
            const Id id = path.back();
            for (const Side side : bothSides) {
                const auto turnout = turnoutAt(draft(), {id, side});
                if (path.back() == id && turnout && draft().tracks.at(turnout->parent).traced &&
                    begun_.insert(turnout->parent).second) {
                    path.push_back(turnout->parent);
                }
            }
            if (path.back() == id) {
                path.pop_back();
                finish(id);
            }
        }
    }

    void finish(Id id) {
        const double share = static_cast<double>(result_.fitted.size()) / static_cast<double>(wanted_.size());
        if (isPending(id) && progress_.advance(share)) {
            if (const Result<void> fitted = fit(id); !fitted) {
                givenUp_[id] = fitted.error().cause;
                spoilt_ = spoilt_ || sketches_.contains(id);
            }
        }
        done_.insert(id);
        // A track that stays traced follows its parents before its own branches are fitted to it.
        for (const Side side : bothSides) {
            const auto turnout = turnoutAt(draft(), {id, side});
            if (!turnout || !turnout->isAsLaid() || !draft().tracks.at(id).traced) {
                continue;
            }
            // If it cannot, settling says why.
            const auto leader = moved_.find(turnout->parent);
            if (Scene moved = draft(); leader != moved_.end() && reseatBranch(moved, *turnout, 0.0)) {
                moved_.emplace(id, leader->second);
                draft() = std::move(moved);
            }
        }
    }

    [[nodiscard]] bool isPending(Id id) const {
        return wanted_.contains(id) && !done_.contains(id) && !givenUp_.contains(id);
    }

    [[nodiscard]] FitLimits limitsFor(const Track& track) const {
        return {tolerance_, usualCurve(before_, track).radius, before_.rules.reverseCurveRadius,
                before_.rules.reverseCurveStraight};
    }

    std::vector<double> junctionsOn(Id track, const Interval& stretch) {
        std::vector<double> distances;
        const auto add = [&](const TrackSpot& spot) {
            if (spot.track == track && stretch.contains(spot.distance)) {
                distances.push_back(spot.distance - stretch.from);
            }
        };
        for (const auto& turnout : draft().turnouts.referringTo(track)) {
            add({turnout->parent, turnout->distance});
        }
        for (const auto& diamond : draft().diamonds.referringTo(track)) {
            add(diamond->firstSpot());
            add(diamond->secondSpot());
        }
        return distances;
    }

    /// Where tracks branch from each other in a ring, one has to be fitted before its parent. It then leaves a sketch
    /// of that parent, which is later held to its toe.
    const Alignment& sketchOf(const Track& track) {
        const auto [entry, added] = sketches_.try_emplace(track.id);
        if (added) {
            entry->second = fitLine(track.plan, {track.plan.poseAt(0.0)}, {outwardPose(track, Side::End).turnedRound()},
                                    limitsFor(track), junctionsOn(track.id, {0.0, track.length()}))
                                .value_or(track.plan);
        }
        return entry->second;
    }

    FitEnd endAt(const Port& port, std::vector<Hold>& holds) {
        const auto turnout = turnoutAt(draft(), port);
        if (!turnout || !turnout->isAsLaid()) {
            return endAtPort(draft(), port);
        }
        const Track& parent = draft().tracks.at(turnout->parent);
        if (!isPending(parent.id)) {
            return endAtToe(draft(), *turnout, parent.plan, turnout->distance);
        }
        const Alignment& sketch = sketchOf(parent);
        const double toe = abreastOf(sketch, parent.plan.poseAt(turnout->distance).point, turnout->distance);
        FitEnd end = endAtToe(draft(), *turnout, sketch, std::clamp(toe, 0.0, sketch.length()));
        if (parent.id == port.track) {
            // A loop that runs back into itself cannot wait for its own fit, so its toe slides a usual way.
            const double slide = std::min(end.guide.length(), 10.0);
            end = {end.guide.empty() ? end.pose : end.guide.poseAt(end.guide.length() - slide), true};
            const Pose pass = turnout->sign() > 0.0 ? end.pose : end.pose.turnedRound();
            const double distance = turnout->distance - turnout->sign() * slide;
            holds.insert(
                std::ranges::upper_bound(holds, distance, {}, [](const Hold& hold) { return hold.extent.from; }),
                {{distance, distance}, pass, pass});
        }
        return end;
    }

    /// Fits each part between the places that are held.
    Result<Alignment> planFor(const Track& track) {
        std::vector<Hold> holds = holdsOn(draft(), track);
        FitEnd from = endAt({track.id, Side::Start}, holds);
        const FitEnd end = endAt({track.id, Side::End}, holds);
        Alignment plan;
        Interval part{0.0, 0.0};
        for (std::size_t i = 0; i <= holds.size(); ++i) {
            const bool last = i == holds.size();
            part.to = last ? track.length() : holds[i].extent.from;
            if (part.length() > shortestTrack / 2.0) {
                const Result<Alignment> fitted =
                    fitLine(track.plan.cropped(part), from, last ? end : FitEnd{holds[i].entry.turnedRound(), true},
                            limitsFor(track), junctionsOn(track.id, part));
                if (!fitted) {
                    return fitted;
                }
                plan = plan.followedBy(*fitted);
            }
            if (!last) {
                plan = plan.followedBy(holds[i].plan);
                from = {holds[i].exit, true};
                part.from = holds[i].extent.to;
            }
        }
        return plan;
    }

    Result<void> fit(Id id) {
        const auto traced = draft().tracks.find(id);
        const Result<Alignment> plan = planFor(*traced);
        if (Result<void> done = plan.and_then([&](const Alignment& line) { return replanInPlace(draft(), id, line); });
            !done) {
            return done;
        }
        Track track = draft().tracks.at(id);
        track.traced = false;
        draft().tracks.put(track);
        for (const Side side : bothSides) {
            if (const auto old = turnoutAt(draft(), {id, side}); old && old->isAsLaid()) {
                Turnout turnout = *old;
                const Alignment& parent = draft().tracks.at(turnout.parent).plan;
                turnout.distance = std::clamp(abreastOf(parent, outwardPose(track, side).point, turnout.distance), 0.0,
                                              parent.length());
                draft().turnouts.put(std::move(turnout));
            }
        }
        moved_[id] = id;
        result_.fitted.push_back({id, traced->plan.elements().size()});
        return {};
    }

    /// Takes the figures from the finished scene, in case settling has moved anything.
    void describeJunctions() {
        for (FittedTrack& fitted : result_.fitted) {
            const Alignment plan = draft().tracks.at(fitted.track).plan;
            const double curvature = plan.greatestCurvature({0.0, plan.length()});
            fitted.elements = plan.elements().size();
            fitted.deviation = deviationOf(plan, before_.tracks.at(fitted.track).plan);
            fitted.leastRadius = curvature > 0.0 ? 1.0 / curvature : 0.0;
            for (const auto& turnout : draft().turnouts.referringTo(fitted.track)) {
                if (turnout->isAsLaid()) {
                    draft().turnouts.put(describedAgain(draft(), *turnout));
                }
            }
            for (const auto& diamond : draft().diamonds.referringTo(fitted.track)) {
                draft().diamonds.put(withReachThatFits(draft(), *diamond));
            }
        }
    }

    const Scene& before_;
    const std::set<Id>& wanted_;
    double tolerance_;
    const Progress& progress_;
    Causes& givenUp_; ///< In this attempt and those before.
    TrackFit result_;
    std::set<Id> begun_;
    std::set<Id> done_;
    std::map<Id, Id> moved_; ///< Each track that has a new plan, and the one whose fit it is due to.
    std::map<Id, Alignment> sketches_;
    bool spoilt_ = false;
};

} // namespace

const FittedTrack* TrackFit::worst() const {
    return fitted.empty() ? nullptr : &*std::ranges::max_element(fitted, {}, &FittedTrack::deviation);
}

Result<TrackFit> fitTracks(const Scene& scene, const std::set<Id>& tracks, double tolerance, const Progress& progress) {
    if (Result<void> valid =
            validate(FieldInfo{"", translated("The tolerance"), Unit::Metres, fitToleranceRange}, tolerance);
        !valid) {
        return failure(valid);
    }
    std::set<Id> wanted = tracedTracksOf(scene);
    std::erase_if(wanted, [&tracks](Id id) { return !tracks.contains(id); });
    if (wanted.empty()) {
        return fail("There is no traced track to fit");
    }
    // Each attempt that fails gives up a track more.
    Causes causes;
    while (!progress.stop.stop_requested()) {
        if (std::optional<TrackFit> fit = NetworkFitter(scene, wanted, tolerance, progress, causes).run()) {
            for (auto& [track, cause] : causes) {
                fit->unfitted.push_back({track, std::move(cause)});
            }
            return std::move(*fit);
        }
    }
    return fail("cancelled");
}

std::set<Id> tracedTracksOf(const Scene& scene) {
    std::set<Id> traced;
    for (const auto& track : scene.tracks) {
        if (track->traced) {
            traced.insert(traced.end(), track->id);
        }
    }
    return traced;
}

std::string summaryOf(const TrackFit& fit) {
    const FittedTrack* worst = fit.worst();
    if (worst == nullptr) {
        return translated("No track could be fitted.");
    }
    std::size_t before = 0;
    std::size_t after = 0;
    for (const FittedTrack& track : fit.fitted) {
        before += track.straightsBefore;
        after += track.elements;
    }
    const std::size_t all = fit.fitted.size() + fit.unfitted.size();
    return translated("Fitted {} of {}, from {} to {}. The greatest deviation is {:.3f} m, on {}.", fit.fitted.size(),
                      all == 1 ? translated("1 track") : translated("{} tracks", all),
                      before == 1 ? translated("1 element") : translated("{} elements", before), after,
                      worst->deviation, nameOf(fit.scene, worst->track));
}

std::vector<Error> warningsOf(const TrackFit& fit) {
    std::vector<Error> warnings;
    for (const UnfittedTrack& track : fit.unfitted) {
        warnings.push_back({translated("{} stays traced: {}", nameOf(fit.scene, track.track), track.cause)});
    }
    return warnings;
}

} // namespace yardwright
