#include "core/track/yard_layout.h"

#include "core/track/connection.h"
#include "core/track/limits.h"
#include "core/track/throat.h"

namespace yardwright {
namespace {

Vec2 endOf(const ThroatTrack& track) {
    return track.plan.poseAt(track.plan.length()).point;
}

/// The throat's mirror image, about a line through the origin.
Throat mirrored(Throat throat, double heading) {
    for (ThroatTrack& track : throat) {
        track.plan = track.plan.mirrored({Vec2::Zero(), heading});
        track.hand = opposite(track.hand);
    }
    return throat;
}

/// The throat at the far end, heading back into the yard, with its first toe so far east.
Result<Throat> farThroatOf(const Throat& near, const YardSpec& spec, double east) {
    Throat far = near;
    Motion motion = Motion::shift({east, 0.0});
    if (spec.ends == YardEnds::InLine) {
        far = mirrored(near, pi / 2.0);
    } else {
        const double across = endOf(near.front()).y() + endOf(near.back()).y();
        motion.to = {{east, across}, pi};
        std::ranges::reverse(far);
        for (std::size_t i = 0; i < far.size(); ++i) {
            far[i].parent = far[i].parent ? std::optional(far.size() - 1 - *far[i].parent) : std::nullopt;
            if (std::abs(across - endOf(far[i]).y() - endOf(near[i]).y()) > 1e-4) {
                return fail("Offset ends need groups that are all of one size");
            }
        }
    }
    for (ThroatTrack& track : far) {
        track.plan = track.plan.moved(motion);
    }
    return far;
}

void addTurnouts(YardLayout& layout, const Throat& near, const Throat& far, const Alignment& lead) {
    for (std::size_t i = 0; i < near.size(); ++i) {
        if (const ThroatTrack& track = near[i]; track.parent) {
            const double before = *track.parent == layout.entry ? lead.length() : 0.0;
            layout.turnouts.push_back({*track.parent, before + track.toe, track.hand, i, Side::Start});
        }
    }
    for (std::size_t i = 0; i < far.size(); ++i) {
        if (const ThroatTrack& track = far[i]; track.parent) {
            const double end =
                layout.tracks[*track.parent].length() - (track.parent == layout.exit ? yardLeadLength : 0.0);
            layout.turnouts.push_back({*track.parent, end - track.toe, track.hand, i, Side::End});
        }
    }
    const Pose first = lead.poseAt(lead.length());
    // Turnouts are numbered in the order in which a train meets them.
    std::ranges::stable_sort(layout.turnouts, {}, [&](const YardTurnout& turnout) {
        return std::round(first.local(layout.tracks[turnout.parent].poseAt(turnout.distance).point).x());
    });
}

} // namespace

Result<YardLayout> layoutOf(const YardSpec& spec, const RuleSet& rules, const Alignment& lead, double bodyLength) {
    const Result<Throat> near = throatOf(spec, rules).map([&spec](const Throat& throat) {
        return spec.hand == Hand::Left ? throat : mirrored(throat, 0.0);
    });
    if (!near) {
        return failure(near);
    }
    YardLayout layout{.entry = trunkOf(*near)};
    for (const ThroatTrack& track : *near) {
        layout.throatLength = std::max(layout.throatLength, endOf(track).x());
    }
    const bool twoEnded = spec.ends != YardEnds::One;
    const double east = (twoEnded ? 2.0 : 1.0) * layout.throatLength + bodyLength;
    const Result<Throat> far = twoEnded ? farThroatOf(*near, spec, east) : Throat{};
    if (!far) {
        return failure(far);
    }
    const Motion placing{{}, lead.poseAt(lead.length())};
    for (std::size_t i = 0; i < near->size(); ++i) {
        const Vec2 from = endOf((*near)[i]);
        const double straight = (twoEnded ? endOf((*far)[i]).x() : east) - from.x();
        if (straight < shortestTrack) {
            return fail("The tracks are too short for their turnouts and curves: add {} to their length",
                        formatQuantity(std::ceil(shortestTrack - straight), Unit::Metres));
        }
        Alignment plan = (*near)[i].plan.followedBy(laidFrom({from, 0.0}, {{straight, 0.0}}));
        plan = twoEnded ? plan.followedBy((*far)[i].plan.reversed()) : plan;
        if (twoEnded && !(*far)[i].parent) {
            layout.exit = i;
            plan = plan.followedBy(laidFrom(plan.poseAt(plan.length()), {{yardLeadLength, 0.0}}));
        }
        layout.tracks.push_back((i == layout.entry ? lead : Alignment()).followedBy(plan.moved(placing)));
    }
    addTurnouts(layout, *near, *far, lead);
    return layout;
}

} // namespace yardwright
