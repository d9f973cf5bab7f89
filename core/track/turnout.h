#pragma once

#include "core/track/ports.h"

namespace yardwright {

/// A plain turnout's shape. Countries number turnouts differently, so the figures are stored and not the number.
struct TurnoutType {
    std::string name;
    double radius = 0.0;
    double angle = 0.0;
    double toeLength = 0.0;  ///< From the toe to where the two centre lines' tangents intersect.
    double heelLength = 0.0; ///< From there to either heel.
    std::string source;

    [[nodiscard]] double length() const { return toeLength + heelLength; }

    bool operator==(const TurnoutType&) const = default;
};

/// Checks the ranges, and that the curve fits between toe and heel.
Result<void> validate(const TurnoutType& type);

/// Which way along its parent a turnout runs from toe to heel.
enum class Facing { Forward, Backward };

/// The side to which the branch leaves, seen from the toe.
enum class Hand { Left, Right };

/// A turnout lies on a straight of its parent track, which runs on unbroken. Its branch is another track, which starts
/// or ends at the toe; the turnout dictates that track's plan and levels as far as the heel.
struct Turnout {
    Id id = Id::None;
    std::string name;
    TurnoutType type;
    Id parent = Id::None;
    double distance = 0.0; ///< Of the toe, along the parent.
    Facing facing = Facing::Forward;
    Hand hand = Hand::Left;
    Port branch;
    bool sharesLevels = true; ///< The branch takes the parent's profile beyond the heel too.

    /// +1 where distance along the parent rises from toe to heel, else -1.
    [[nodiscard]] double sign() const { return facing == Facing::Forward ? 1.0 : -1.0; }

    /// From toe to heel along the parent.
    [[nodiscard]] Interval extent() const { return Interval::between(distance, distance + sign() * type.length()); }

    bool operator==(const Turnout&) const = default;
};

template <>
const Fields<TurnoutType>& fieldsOf();
template <>
const Fields<Turnout>& fieldsOf();

/// The toe, heading for the heel.
Pose toePose(const Turnout& turnout, const Track& parent);

/// The branch's centre line from toe to heel.
Alignment branchLeg(const Turnout& turnout, const Track& parent);

double branchLegLength(const TurnoutType& type);

/// The parent's levels from the toe towards the heel and on, over any length.
Profile levelsFromToe(const Turnout& turnout, const Track& parent, double length);

} // namespace yardwright
