#pragma once

#include "core/track/turnout.h"

namespace yardwright {

enum class YardForm {
    Ladder, ///< The tracks leave one straight in turn.
    Fan,    ///< Each turnout halves the tracks that are left.
};

inline constexpr int mostYardTracks = 64;

/// What a yard of parallel tracks is generated from.
struct YardSpec {
    YardForm form = YardForm::Ladder;
    int tracks = 8;
    double spacing = 4.5;
    double usableLength = 400.0; ///< Of the shortest track.
    bool twoEnded = false;
    Hand hand = Hand::Left; ///< The side to which a ladder leads.
    int groupSize = 8;      ///< Of a fan's groups.
    double groupGap = 0.0;  ///< Added to the spacing between two groups.
    double radius = 190.0;  ///< Of the curves between turnouts.
    TurnoutType turnout;

    bool operator==(const YardSpec&) const = default;
};

/// Generated tracks that can be generated again from other figures. They are ordinary tracks otherwise.
struct Yard {
    Id id = Id::None;
    std::string name;
    YardSpec spec;
    std::vector<Id> tracks; ///< The lead's first, and each after the one that it branches from.

    bool operator==(const Yard&) const = default;
};

/// Covers all but the turnout's type.
template <>
const Fields<YardSpec>& fieldsOf();
template <>
const Fields<Yard>& fieldsOf();

} // namespace yardwright
