#include "core/track/throat.h"

#include "core/track/connection.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

Pose endOf(const Alignment& plan) {
    return plan.poseAt(plan.length());
}

std::string metres(double value) {
    return formatQuantity(value, Unit::Metres);
}

/// The straight that a turnout has of its own between its curve and its heel, or its toe.
double straightIn(const Alignment& leg, Side side) {
    const PlanElement& element = side == Side::Start ? leg.elements().front() : leg.elements().back();
    return element.isStraight() ? element.length : 0.0;
}

/// Lays the tracks to the north of the lead, or for a fan, to both sides.
class ThroatBuilder {
public:
    ThroatBuilder(const YardSpec& spec, const RuleSet& rules)
        : spec_(spec), leg_(branchLeg(spec.turnout, Hand::Left, {})), throat_(static_cast<std::size_t>(spec.tracks)),
          reverseStraight_(rules.reverseCurveStraight) {
        if (fallsShort(std::min(spec.radius, spec.turnout.radius), rules.reverseCurveRadius)) {
            afterHeel_ = std::max(reverseStraight_ - straightIn(leg_, Side::End), 0.0);
            beforeToe_ = std::max(reverseStraight_ - straightIn(leg_, Side::Start), 0.0);
        }
    }

    Result<Throat> build() {
        const double least = leastSpacing();
        if (spec_.spacing < least - samePlace) {
            return fail("With {} turnouts and curves of radius {}, the tracks must lie at least {} apart",
                        spec_.turnout.name, metres(spec_.radius), metres(std::ceil(least * 100.0) / 100.0));
        }
        if (spec_.form == YardForm::Ladder) {
            layLadder();
        } else {
            const Part all{0, throat_.size()};
            layFan(all, throughOf(all, 0.0), 0.0, {}, 0.0);
        }
        return std::move(throat_);
    }

private:
    /// The tracks from `first` up to but not including `last`.
    struct Part {
        std::size_t first = 0;
        std::size_t last = 0;

        [[nodiscard]] std::size_t size() const { return last - first; }
    };

    [[nodiscard]] bool symmetrical() const { return spec_.turnout.shape == TurnoutShape::Symmetrical; }
    [[nodiscard]] double heelAngle() const { return endOf(leg_).heading; }

    /// How far aside a leg has gone when the shortest curve has brought it parallel again.
    [[nodiscard]] double leastOffset() const {
        return endOf(leg_).point.y() + afterHeel_ * std::sin(heelAngle()) +
               spec_.radius * (1.0 - std::cos(heelAngle()));
    }

    /// From one toe to the next on a ladder, where a left-hand curve is followed by right-hand ones.
    [[nodiscard]] double leastPitch() const {
        const double ownStraights = straightIn(leg_, Side::Start) + straightIn(leg_, Side::End);
        return spec_.turnout.length() + (afterHeel_ > 0.0 ? std::max(reverseStraight_ - ownStraights, 0.0) : 0.0);
    }

    [[nodiscard]] double leastSpacing() const {
        const double byCurve = (symmetrical() ? 2.0 : 1.0) * leastOffset();
        return spec_.tracks > 2 && !symmetrical() ? std::max(byCurve, leastPitch() * std::sin(heelAngle())) : byCurve;
    }

    /// From a heel to a line that runs east, so far aside: a straight and a curve, after a curve outwards if that saves
    /// length.
    [[nodiscard]] Alignment toParallel(const Pose& heel, double aside, bool maySteepen) const {
        constexpr double worthACurve = 30.0; // Metres of straight.
        constexpr double steepest = 30.0 * pi / 180.0;
        const double side = heel.heading > 0.0 ? 1.0 : -1.0;
        const double radius = spec_.radius;
        const auto straightAt = [&](double angle) {
            return (aside - radius * (1.0 + std::cos(heelAngle()) - 2.0 * std::cos(angle))) / std::sin(angle);
        };
        Interval angle{heelAngle(), heelAngle()};
        if (maySteepen && straightAt(heelAngle()) > std::max(worthACurve, reverseStraight_)) {
            for (angle.to = std::max(steepest, heelAngle()); angle.length() > 1e-9;) {
                (straightAt(angle.middle()) > reverseStraight_ ? angle.from : angle.to) = angle.middle();
            }
        }
        return laidFrom(heel, {{radius * (angle.from - heelAngle()), side / radius},
                               {std::max(straightAt(angle.from), 0.0), 0.0},
                               {radius * angle.from, -side / radius}});
    }

    void layLadder() {
        const std::size_t last = throat_.size() - 1;
        const TurnoutType& type = spec_.turnout;
        throat_.front().plan = throughLeg(type, Hand::Left, {});
        const double aside = static_cast<double>(last) * spec_.spacing - endOf(leg_).point.y();
        throat_.back() = {leg_.followedBy(toParallel(endOf(leg_), aside, false)), 0, 0.0, Hand::Left};
        // Catalogues round their lengths, so each toe is placed by where its heel has to be.
        const double heelAbove =
            branchLeg(type, Hand::Right, {Vec2::Zero(), heelAngle()}).poseAt(leg_.length()).point.y();
        for (std::size_t track = 1; track < last; ++track) {
            const double rise = static_cast<double>(track) * spec_.spacing - heelAbove - endOf(leg_).point.y();
            const double toe = leg_.length() + rise / std::sin(heelAngle());
            throat_[track] = {branchLeg(type, Hand::Right, throat_.back().plan.poseAt(toe)), last, toe, Hand::Right};
        }
    }

    /// Between groups while there are several, and then in the middle.
    [[nodiscard]] std::size_t splitOf(const Part& part) const {
        const auto group = static_cast<std::size_t>(spec_.groupSize);
        return part.first + (part.size() > group ? (part.size() + group - 1) / group / 2 * group : part.size() / 2);
    }

    [[nodiscard]] std::array<Part, 2> halvesOf(const Part& part) const {
        return {Part{part.first, splitOf(part)}, Part{splitOf(part), part.last}};
    }

    /// The half that a part's turnout leads to straight on: the inner one, given the side to which the part spreads.
    static std::size_t throughHalf(double spread) { return spread < 0.0 ? 1 : 0; }

    /// The side to which a half spreads. The two halves of the whole spread away from each other.
    static double spreadOf(std::size_t half, double spread) {
        return spread != 0.0 ? spread : (half == 0 ? -1.0 : 1.0);
    }

    /// The track that runs through all of a part's turnouts.
    [[nodiscard]] std::size_t throughOf(const Part& part, double spread) const {
        const std::size_t half = throughHalf(spread);
        return part.size() == 1 ? part.first : throughOf(halvesOf(part).at(half), spreadOf(half, spread));
    }

    /// How far north of the southernmost track a part's first toe lies.
    [[nodiscard]] double axisOf(const Part& part, double spread) const {
        if (part.size() > 1 && symmetrical()) {
            const std::array halves = halvesOf(part);
            return (axisOf(halves[0], spreadOf(0, spread)) + axisOf(halves[1], spreadOf(1, spread))) / 2.0;
        }
        const std::size_t track = throughOf(part, spread);
        const std::size_t group = track / static_cast<std::size_t>(spec_.groupSize);
        return static_cast<double>(track) * spec_.spacing + static_cast<double>(group) * spec_.groupGap;
    }

    /// Each half is brought parallel on its own axis before it is halved again, so that it keeps to its own strip of
    /// ground and no two can meet.
    void layFan(const Part& part, std::size_t through, double spread, const Pose& toe, double toeDistance) {
        const Hand hand = throughHalf(spread) == 0 ? Hand::Left : Hand::Right;
        for (const std::size_t half : {0U, 1U}) {
            const Part next = halvesOf(part).at(half);
            const double onward = spreadOf(half, spread);
            const std::size_t track = throughOf(next, onward);
            Alignment way =
                track == through ? throughLeg(spec_.turnout, hand, toe) : branchLeg(spec_.turnout, hand, toe);
            double wait = beforeToe_;
            if (track != through || symmetrical()) {
                const double aside = std::abs(axisOf(next, onward) - axisOf(part, spread)) - endOf(leg_).point.y();
                way = way.followedBy(toParallel(endOf(way), aside, true));
            } else {
                wait = spec_.spacing / std::sin(heelAngle()) - way.length(); // To stay clear of the branch just laid.
            }
            if (next.size() > 1) {
                way = way.followedBy(laidFrom(endOf(way), {{std::max(wait, 0.0), 0.0}}));
            }
            if (track != through) {
                throat_[track] = {{}, through, toeDistance, hand};
            }
            const Alignment& plan = throat_[track].plan = throat_[track].plan.followedBy(way);
            if (next.size() > 1) {
                layFan(next, track, onward, {endOf(way).point, 0.0}, plan.length());
            }
        }
    }

    const YardSpec& spec_;
    Alignment leg_; ///< Of a left-hand turnout at the origin.
    Throat throat_;
    double reverseStraight_;
    double afterHeel_ = 0.0; ///< The straights that the rules ask for between a turnout and a curve the other way.
    double beforeToe_ = 0.0;
};

Result<void> requireWithinRules(const YardSpec& spec, const RuleSet& rules) {
    if (fallsShort(spec.spacing, rules.trackSpacing)) {
        return fail("The least track spacing allowed is {}", metres(rules.trackSpacing));
    }
    if (spec.spacing < foulingSpacingOn(rules, 0.0) + 0.01) {
        return fail("Tracks must lie more than {} apart for vehicles to pass", metres(foulingSpacingOn(rules, 0.0)));
    }
    if (const double least = rules.of(TrackClass::Siding).planRadius; fallsShort(spec.radius, least)) {
        return fail("The least radius allowed in a siding is {}", metres(least));
    }
    if (spec.turnout.shape == TurnoutShape::AsLaid ||
        (spec.form == YardForm::Ladder && spec.turnout.shape != TurnoutShape::Plain)) {
        return fail("A ladder needs plain turnouts, and {} is not: choose a fan, or another type", spec.turnout.name);
    }
    return {};
}

} // namespace

Result<Throat> throatOf(const YardSpec& spec, const RuleSet& rules) {
    return validateFields(spec)
        .and_then([&] { return validate(spec.turnout); })
        .and_then([&] { return requireWithinRules(spec, rules); })
        .and_then([&] { return ThroatBuilder(spec, rules).build(); });
}

std::size_t trunkOf(const Throat& throat) {
    const auto trunk = std::ranges::find_if(throat, [](const ThroatTrack& track) { return !track.parent; });
    return static_cast<std::size_t>(trunk - throat.begin());
}

} // namespace yardwright
