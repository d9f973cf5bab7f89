#include "core/scene/edits/construction.h"

#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/nearest.h"
#include "core/scene/validation.h"
#include "core/track/connection.h"
#include "core/track/limits.h"
#include "core/track/parallel.h"

namespace yardwright {
namespace {

std::string metres(double value) {
    return formatQuantity(value, Unit::Metres);
}

/// The class with the higher limit on curves.
TrackClass stricterClassAt(const Scene& scene, const Port& first, const Port& second) {
    const auto classOf = [&scene](const Port& port) {
        const Track& track = scene.tracks.at(port.track);
        return classAt(track, distanceOf(track, port.side));
    };
    return std::ranges::max({classOf(first), classOf(second)}, {},
                            [&scene](TrackClass each) { return scene.rules.of(each).planRadius; });
}

/// Fails if the track that has been laid along a line breaks a rule there, which its plan alone did not show.
Result<void> requireAllowed(const Scene& scene, const Alignment& laid) {
    const std::optional<TrackPlace> middle = nearestTrack(scene, laid.poseAt(laid.length() / 2.0).point, shortestTrack);
    if (!middle) {
        return {};
    }
    std::vector<Finding> findings;
    for (const TrackCheck check : {checkGradient, checkVerticalOverlap}) {
        check(scene, scene.tracks.at(middle->track), findings);
    }
    for (const Finding& finding : findings) {
        if (std::abs(finding.distance - middle->distance) < laid.length() / 2.0) {
            return fail("The levels of these ends are too far apart. {}", finding.message);
        }
    }
    return {};
}

Pose heelOf(const Scene& scene, const Turnout& turnout) {
    const Alignment leg = branchLeg(turnout, scene.tracks.at(turnout.parent));
    return leg.poseAt(leg.length());
}

/// The turnout on the other track whose intersection point lies on the line of a heel.
Result<Turnout> turnoutAhead(const Scene& scene, const Turnout& first, const Track& other) {
    const Pose heel = heelOf(scene, first);
    const Pose toe = toePose(first, scene.tracks.at(first.parent));
    constexpr double furthest = 1000.0; // Metres from the first intersection point to the second.
    const Track ray{.plan = laidFrom({heel.ahead(-first.type.heelLength), heel.heading}, {{furthest, 0.0}})};
    const auto crossing = crossingNear(ray, 0.0, other, other.plan.project(heel.point).distance);
    if (!crossing) {
        return fail("A branch from here does not reach {}", other.name);
    }
    const Pose there = other.plan.poseAt(crossing->second);
    const bool sameWay = std::cos(there.heading - heel.heading) > 0.0;
    Turnout second{
        .name = translated("The second turnout"), .type = first.type, .parent = other.id, .hand = first.hand};
    second.facing = sameWay ? Facing::Backward : Facing::Forward;
    second.distance = crossing->second - second.sign() * first.type.toeLength;
    const bool parallel = std::abs(std::sin(there.heading - toe.heading)) < leastKink / 10.0;
    if (parallel && crossing->first < 2.0 * first.type.heelLength - 1e-3) {
        return fail("A crossover of {} turnouts needs tracks {} apart, and these are {}", first.type.name,
                    metres(2.0 * first.type.heelLength * std::sin(first.type.angle)),
                    metres(std::abs(there.local(toe.point).y())));
    }
    if (parallel) {
        // Catalogues round their lengths, so this brings the heels exactly into line.
        second.distance -= heel.local(heelOf(scene, second).point).y() / std::sin(there.heading - heel.heading);
        return validateSeat(scene, second).map([&second] { return second; });
    }
    // Between tracks that are not parallel the branch must curve, so the turnout goes to the nearest place with room.
    Result<void> why;
    for (int step = 0; step < 400; ++step) {
        Turnout moved = second;
        const int away = (step + 1) / 2;
        moved.distance += step % 2 == 0 ? away : -away;
        const Result<void> fits = validateSeat(scene, moved).and_then([&] {
            return connectionBetween(heel, heelOf(scene, moved).turnedRound(), scene.rules, TrackClass::Siding)
                .map([](const Alignment&) {});
        });
        if (fits) {
            return moved;
        }
        why = why ? fits : why;
    }
    return failure(why);
}

} // namespace

Result<Scene> connectEnds(Scene scene, const Port& first, const Port& second) {
    Alignment laid;
    const auto plan = [&, rules = scene.rules, trackClass = stricterClassAt(scene, first, second)](const Pose& start,
                                                                                                   const Pose& end) {
        return connectionBetween(start, end.turnedRound(), rules, trackClass).map([&laid](const Alignment& best) {
            return laid = best;
        });
    };
    return joinTracksAlong(std::move(scene), first, second, plan).and_then([&laid](Scene joined) {
        return (laid.empty() ? Result<void>() : requireAllowed(joined, laid)).map([&joined] {
            return std::move(joined);
        });
    });
}

Result<Scene> addParallelTracks(Scene scene, Id track, const Interval& stretch, Hand side, const ParallelSpec& spec) {
    const auto model = scene.tracks.find(track);
    const Interval inside = stretch.within({0.0, model->length()});
    if (Result<void> valid = validateFields(spec); !valid) {
        return failure(valid);
    }
    if (!(inside.length() >= 1.0)) {
        return fail("A parallel track needs a stretch of at least 1 m");
    }
    if (fallsShort(spec.spacing, scene.rules.trackSpacing)) {
        return fail("The least track spacing allowed is {}", metres(scene.rules.trackSpacing));
    }
    const Track part = cropped(*model, inside);
    Namer namer(scene);
    for (int i = 1; i <= spec.count; ++i) {
        Result<Track> beside = parallelTo(part, (side == Hand::Left ? 1.0 : -1.0) * i * spec.spacing);
        if (!beside) {
            return failure(beside);
        }
        beside->id = scene.newId();
        beside->name = namer.like(translated("Track 1"));
        beside->existing = false;
        scene.tracks.put(*beside);
        std::vector<Finding> findings;
        checkPlanRadius(scene, *beside, findings);
        if (!findings.empty()) {
            return fail("A track there would have a radius of {}; the least allowed is {}",
                        metres(findings.front().value), metres(findings.front().limit));
        }
    }
    return scene;
}

Result<Scene> addCrossover(Scene scene, Turnout turnout, Id other) {
    if (turnout.type.shape != TurnoutShape::Plain) {
        return fail("A crossover needs plain turnouts");
    }
    if (turnout.parent == other) {
        return fail("A crossover needs two tracks");
    }
    const auto target = scene.tracks.find(other);
    const Pose toe = toePose(turnout, scene.tracks.at(turnout.parent));
    const Vec2 abreast = target->plan.poseAt(target->plan.project(toe.ahead(turnout.type.length())).distance).point;
    turnout.hand = toe.local(abreast).y() > 0.0 ? Hand::Left : Hand::Right;
    const std::string name = Namer(scene).like(translated("Crossover 1"));
    return insertTurnout(std::move(scene), turnout).and_then([&](const Scene& half) {
        const Port heel{half.lastId, Side::End};
        return turnoutAhead(half, turnout, *target)
            .and_then([&](const Turnout& second) { return insertTurnout(half, second); })
            .and_then([&](const Scene& both) { return connectEnds(both, heel, {both.lastId, Side::End}); })
            .and_then([&](Scene joined) { return rename(std::move(joined), heel.track, name); });
    });
}

template <>
const Fields<ParallelSpec>& fieldsOf() {
    static const Fields<ParallelSpec> fields{
        {&ParallelSpec::spacing,
         {"spacing", translated("Spacing"), Unit::Metres, {1.0, 1000.0}, translated("Between centre lines")}},
        {&ParallelSpec::count, {"count", translated("Tracks"), Unit::None, {1.0, mostYardTracks}}},
    };
    return fields;
}

} // namespace yardwright
