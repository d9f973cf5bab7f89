#include "core/scene/edits/yard_edits.h"

#include "core/scene/edits/fan_levels.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/scene/validation.h"
#include "core/track/connection.h"
#include "core/track/limits.h"
#include "core/track/yard_layout.h"

#include <map>

namespace yardwright {
namespace {

Turnout turnoutFor(const YardTurnout& planned, const YardSpec& spec, const std::vector<Id>& tracks) {
    return {.type = spec.turnout,
            .parent = tracks[planned.parent],
            .distance = planned.distance,
            .facing = planned.side == Side::Start ? Facing::Forward : Facing::Backward,
            .hand = planned.hand,
            .branch = {tracks[planned.branch], planned.side}};
}

/// A layout, and where each of its tracks is clear of the others.
struct MeasuredYard {
    YardLayout layout;
    std::vector<Interval> usable;
};

MeasuredYard measured(YardLayout layout, const YardSpec& spec, const RuleSet& rules) {
    Scene bare;
    bare.rules = rules;
    std::vector<Id> tracks;
    for (const Alignment& plan : layout.tracks) {
        tracks.push_back(bare.newId());
        bare.tracks.put({tracks.back(), {}, plan, Profile::straight(plan.length())});
    }
    MeasuredYard yard{std::move(layout)};
    for (const Alignment& plan : yard.layout.tracks) {
        yard.usable.push_back({0.0, plan.length()});
    }
    for (const YardTurnout& planned : yard.layout.turnouts) {
        const FoulingPoint fouling = foulingPointOf(bare, turnoutFor(planned, spec, tracks));
        Interval& parent = yard.usable[planned.parent];
        Interval& branch = yard.usable[planned.branch];
        if (planned.side == Side::Start) {
            parent.from = std::max(parent.from, planned.distance + fouling.alongParent);
            branch.from = std::max(branch.from, fouling.alongBranch);
        } else {
            parent.to = std::min(parent.to, planned.distance - fouling.alongParent);
            branch.to = std::min(branch.to, yard.layout.tracks[planned.branch].length() - fouling.alongBranch);
        }
    }
    return yard;
}

/// The yard whose shortest track has just the usable length that is asked for.
Result<MeasuredYard> sizedYard(const YardSpec& spec, const RuleSet& rules, const Alignment& lead) {
    const auto yardWith = [&](double body) {
        return layoutOf(spec, rules, lead, body).map([&](const YardLayout& laid) {
            return measured(laid, spec, rules);
        });
    };
    return yardWith(foulingReach).and_then([&](const MeasuredYard& trial) {
        return yardWith(foulingReach + spec.usableLength -
                        std::ranges::min(trial.usable, {}, &Interval::length).length());
    });
}

bool isMember(const Yard& yard, Id track) {
    return std::ranges::count(yard.tracks, track) > 0;
}

/// The first thing on or at a track of the yard that the yard has not made itself; None if there is none.
Id guestOf(const Scene& scene, const Yard& yard, Id track) {
    Id guest = Id::None;
    forEachTable(
        [&](const auto& table) {
            for (const auto& object : table.referringTo(track)) {
                const auto turnout = scene.turnouts.find(object->id);
                const bool own = object->id == yard.id || scene.bufferStops.find(object->id) ||
                                 (turnout && isMember(yard, turnout->parent) && isMember(yard, turnout->branch.track));
                guest = guest == Id::None && !own ? object->id : guest;
            }
        },
        scene);
    return guest;
}

/// Lays a yard's tracks and turnouts in a draft, in place of those that it has, if any.
class YardLayer {
public:
    /// `lead` ends at the first toe, and has the levels, gauge and classes to go on with.
    YardLayer(Scene& draft, Yard yard, MeasuredYard next, Track lead)
        : draft_(draft), before_(draft), yard_(std::move(yard)), next_(std::move(next)), lead_(std::move(lead)),
          namer_(draft) {}

    Result<Scene> run(const YardSpec& spec) {
        takeUpTurnouts();
        moveJoints();
        return dropSpareTracks()
            .and_then([&] { return layTracks(); })
            .and_then([&] {
                yard_.spec = spec;
                draft_.yards.put(yard_);
                layTurnouts();
                return closeEnds();
            })
            .and_then([&] { return requireSeats(); })
            .and_then([&] { return spreadLevels(std::move(draft_), yard_.tracks[next_.layout.entry], members()); })
            .and_then([&](Scene levelled) { return settleAll(std::move(levelled)); });
    }

private:
    [[nodiscard]] std::set<Id> members() const { return {yard_.tracks.begin(), yard_.tracks.end()}; }

    void takeUpTurnouts() {
        for (const Id track : yard_.tracks) {
            for (const Side side : bothSides) {
                if (const auto turnout = turnoutAt(draft_, {track, side});
                    turnout && isMember(yard_, turnout->parent)) {
                    oldTurnouts_.emplace(turnout->branch, *turnout);
                    draft_.turnouts.erase(turnout->id);
                }
            }
        }
        oldCount_ = yard_.tracks.size();
        while (yard_.tracks.size() < next_.layout.tracks.size()) {
            yard_.tracks.push_back(draft_.newId());
        }
    }

    /// The ways in and out may now belong to other tracks.
    void moveJoints() {
        for (std::size_t i = 0; i < oldCount_; ++i) {
            for (const Side side : bothSides) {
                const Port port{yard_.tracks[i], side};
                const auto place = side == Side::Start ? next_.layout.entry : next_.layout.exit;
                const bool isWay = side == Side::Start || yard_.spec.ends != YardEnds::One;
                if (const auto old = jointAt(before_, port); old && place && isWay) {
                    Joint joint = draft_.joints.at(old->id);
                    (old->first == port ? joint.first : joint.second).track = yard_.tracks[*place];
                    draft_.joints.put(joint);
                }
            }
        }
    }

    Result<void> dropSpareTracks() {
        std::set<Id> spare;
        for (std::size_t i = next_.layout.tracks.size(); i < oldCount_; ++i) {
            if (const Id guest = guestOf(draft_, yard_, yard_.tracks[i]); guest != Id::None) {
                return fail("{} would go, but it still has {}", nameOf(draft_, yard_.tracks[i]), nameOf(draft_, guest));
            }
            spare.insert(yard_.tracks[i]);
        }
        yard_.tracks.resize(next_.layout.tracks.size());
        return removeObjects(draft_, spare).map([this](Scene rest) { draft_ = std::move(rest); });
    }

    /// What stands on a track keeps its distance from the fouling point.
    Result<void> relay(std::size_t index) {
        const Id id = yard_.tracks[index];
        const bool stillEntry = index == next_.layout.entry && !oldTurnouts_.contains({id, Side::Start});
        const double kept = stillEntry ? lead_.length() : 0.0;
        double fouled = kept;
        for (const FouledStretch& stretch : fouledStretchesOf(before_, id)) {
            const auto turnout = before_.turnouts.find(stretch.cause);
            if (turnout && turnout->branch.side == Side::Start && oldTurnouts_.contains(turnout->branch)) {
                fouled = std::max(fouled, stretch.foulingPoint);
            }
        }
        return replan(draft_, id, next_.layout.tracks[index], {{kept, fouled}, {kept, next_.usable[index].from}});
    }

    Result<void> layTracks() {
        for (std::size_t i = 0; i < yard_.tracks.size(); ++i) {
            const Alignment& plan = next_.layout.tracks[i];
            Track track{.id = yard_.tracks[i], .plan = plan, .gauge = lead_.gauge, .layer = lead_.layer};
            TrackClass body = TrackClass::Standing;
            if (i >= oldCount_) {
                track.name = namer_.like(i == 0 ? translated("Track 1") : nameOf(draft_, yard_.tracks[i - 1]));
            } else if (Result<void> relaid = relay(i); !relaid) {
                return relaid;
            } else {
                track = draft_.tracks.at(track.id);
                body = classAt(before_.tracks.at(track.id), usableExtent(before_, track.id).middle());
            }
            track.profile = i == next_.layout.entry ? lead_.profile.cropped({0.0, plan.length()})
                                                    : Profile::straight(plan.length());
            track = withClass(std::move(track), {next_.usable[i].from, plan.length()}, TrackClass::Siding);
            draft_.tracks.put(withClass(std::move(track), next_.usable[i], body));
        }
        return {};
    }

    void layTurnouts() {
        for (const YardTurnout& planned : next_.layout.turnouts) {
            Turnout turnout = turnoutFor(planned, yard_.spec, yard_.tracks);
            const auto old = oldTurnouts_.find(turnout.branch);
            turnout.id = old != oldTurnouts_.end() ? old->second.id : draft_.newId();
            turnout.name = old != oldTurnouts_.end() ? old->second.name : namer_.like(translated("Turnout 1"));
            draft_.turnouts.put(std::move(turnout));
        }
    }

    /// Gives each new dead end a buffer stop, and brings jointed tracks to their ends.
    Result<void> closeEnds() {
        for (std::size_t i = 0; i < yard_.tracks.size(); ++i) {
            for (const Side side : bothSides) {
                const Port port{yard_.tracks[i], side};
                const auto stop = bufferStopAt(draft_, port);
                const bool deadEnd = side == Side::End && yard_.spec.ends == YardEnds::One;
                const bool wasDeadEnd = i < oldCount_ && before_.yards.at(yard_.id).spec.ends == YardEnds::One;
                if (stop && (isConnected(draft_, port) || (side == Side::End && wasDeadEnd && !deadEnd))) {
                    draft_.bufferStops.erase(stop->id);
                } else if (!stop && deadEnd && !wasDeadEnd && !isConnected(draft_, port)) {
                    draft_.bufferStops.put({draft_.newId(), port});
                }
                if (Result<void> met = bringJointedTrackTo(port); !met) {
                    return met;
                }
            }
        }
        return {};
    }

    Result<void> bringJointedTrackTo(const Port& port) {
        const auto joint = jointAt(draft_, port);
        if (!joint) {
            return {};
        }
        const Port other = joint->across(port);
        if (turnoutAt(draft_, port)) {
            return fail("{} would end in a turnout, but is jointed to {}", nameOf(draft_, port.track),
                        nameOf(draft_, other.track));
        }
        followers_.push_back(other.track);
        return refitEnd(draft_, other, outwardPose(draft_.tracks.at(port.track), port.side));
    }

    [[nodiscard]] Result<void> requireSeats() const {
        Result<void> valid;
        for (const Id track : yard_.tracks) {
            for (const auto& turnout : turnoutsOn(draft_, track)) {
                valid = valid.and_then([&] { return validateSeat(draft_, *turnout); });
            }
        }
        return valid;
    }

    [[nodiscard]] Result<Scene> settleAll(Result<Scene> scene) const {
        for (const std::vector<Id>* tracks : {&followers_, &yard_.tracks}) {
            for (auto track = tracks->begin(); track != tracks->end() && scene; ++track) {
                scene = settled(std::move(*scene), *track, Changed::Plan);
            }
        }
        return scene;
    }

    Scene& draft_;
    const Scene before_;
    Yard yard_;
    MeasuredYard next_;
    Track lead_;
    Namer namer_;
    std::size_t oldCount_ = 0;
    std::map<Port, Turnout> oldTurnouts_; ///< By their branches' ends.
    std::vector<Id> followers_;
};

Result<Scene> layYard(Scene draft, const Yard& yard, const YardSpec& spec, const Track& lead) {
    return sizedYard(spec, draft.rules, lead.plan).and_then([&](MeasuredYard sized) {
        return YardLayer(draft, yard, std::move(sized), lead).run(spec);
    });
}

Result<Scene> layNewYard(Scene scene, const YardSpec& spec, const Track& lead) {
    const Yard yard{scene.newId(), Namer(scene).like(translated("Yard 1")), spec};
    return layYard(std::move(scene), yard, spec, lead);
}

/// Where the gradients of throat and tracks meet, along the track that starts with the lead.
Result<double> throatEndOf(const Scene& scene, const Yard& yard) {
    const Turnout& first = firstTurnoutOf(scene, yard);
    const Alignment lead = scene.tracks.at(first.parent).plan.cropped({0.0, first.distance});
    return layoutOf(yard.spec, {}, lead, foulingReach).map([&](const YardLayout& layout) {
        return first.distance + layout.throatLength;
    });
}

} // namespace

Result<Scene> addYard(Scene scene, const YardSpec& spec, const Pose& start, double level) {
    const Track lead{.plan = laidFrom(start, {{yardLeadLength, 0.0}}),
                     .profile = Profile::straight(yardLeadLength, level)};
    return layNewYard(std::move(scene), spec, lead);
}

Result<Scene> addYard(Scene scene, const YardSpec& spec, const Port& from) {
    const auto track = scene.tracks.find(from.track);
    if (isConnected(scene, from)) {
        return fail("This end of {} is already connected", track->name);
    }
    if (const auto stop = bufferStopAt(scene, from)) {
        scene.bufferStops.erase(stop->id);
    }
    const double level = track->profile.levelAt(distanceOf(*track, from.side));
    const Track lead{.plan = laidFrom(outwardPose(*track, from.side), {{yardLeadLength, 0.0}}),
                     .profile = Profile::straight(yardLeadLength, level, outwardGradient(*track, from.side)),
                     .gauge = track->gauge,
                     .layer = track->layer};
    const Id yard = scene.nextId();
    return layNewYard(std::move(scene), spec, lead).map([&](Scene laid) {
        laid.joints.put({laid.newId(), from, {firstTurnoutOf(laid, laid.yards.at(yard)).parent, Side::Start}});
        return laid;
    });
}

Result<Scene> changeYard(Scene scene, Id yard, const YardSpec& spec) {
    const Yard old = scene.yards.at(yard);
    const Turnout& first = firstTurnoutOf(scene, old);
    Track lead = scene.tracks.at(first.parent);
    lead.plan = lead.plan.cropped({0.0, first.distance});
    if (lead.plan.empty()) {
        return fail("{} needs some track before {}", old.name, first.name);
    }
    return layYard(std::move(scene), old, spec, lead);
}

const Turnout& firstTurnoutOf(const Scene& scene, const Yard& yard) {
    const auto rank = [&](const Turnout& turnout) {
        return std::pair(turnoutAt(scene, {turnout.parent, Side::Start}) != nullptr, turnout.distance);
    };
    const Turnout* first = nullptr;
    for (const Id track : yard.tracks) {
        const auto turnout = turnoutAt(scene, {track, Side::Start});
        first = turnout && (first == nullptr || rank(*turnout) < rank(*first)) ? turnout.get() : first;
    }
    return scene.turnouts.at(first == nullptr ? Id::None : first->id);
}

Result<YardGradients> gradientsOf(const Scene& scene, const Yard& yard) {
    const Turnout& first = firstTurnoutOf(scene, yard);
    const Profile& profile = scene.tracks.at(first.parent).profile;
    return throatEndOf(scene, yard).map([&](double end) {
        return YardGradients{profile.gradientAt((first.distance + end) / 2.0), profile.gradientAt(profile.length())};
    });
}

Result<Scene> setYardGradients(Scene scene, Id yard, const YardGradients& gradients) {
    const Yard old = scene.yards.at(yard);
    const Turnout first = firstTurnoutOf(scene, old);
    const Result<double> throatEnd = throatEndOf(scene, old);
    if (!throatEnd) {
        return failure(throatEnd);
    }
    Track track = scene.tracks.at(first.parent);
    const ClassRules& limits = scene.rules.of(TrackClass::Siding);
    const double radius = std::max({limits.crestRadius, limits.sagRadius, limits.tightVerticalRadius});
    const double start = std::max(first.distance - yardLeadLength / 2.0, first.distance / 2.0);
    std::vector<GradientPoint> points = track.profile.points();
    std::erase_if(points,
                  [start](const GradientPoint& point) { return point.distance > start - 1.0 && point.distance > 0.0; });
    double gradient = gradients.throat;
    const auto goOn = [&](double distance, double onward) {
        if (std::abs(onward - gradient) > 1e-9 && distance < track.length() - 1.0) {
            points.push_back({distance, points.back().level + gradient * (distance - points.back().distance), radius});
            gradient = onward;
        }
    };
    // A bare lead with a free end simply takes the throat's gradient.
    if (points.size() > 1 || isConnected(scene, {track.id, Side::Start})) {
        gradient = track.profile.curve(points.size() - 1).gradientOut;
        goOn(start, gradients.throat);
    }
    goOn(*throatEnd, gradients.tracks);
    points.push_back({track.length(), points.back().level + gradient * (track.length() - points.back().distance)});
    track.profile = Profile(std::move(points));
    scene.tracks.put(std::move(track));
    return spreadLevels(std::move(scene), first.parent, {old.tracks.begin(), old.tracks.end()});
}

} // namespace yardwright
