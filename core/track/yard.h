#pragma once

#include "core/track/turnout.h"

namespace yardwright {

enum class YardForm {
    Ladder, ///< The tracks leave one straight in turn.
    Fan,    ///< Each turnout halves the tracks that are left.
};

enum class YardEnds {
    One,    ///< The tracks end at buffer stops.
    InLine, ///< The far end mirrors the near one, so that the way out is in line with the way in.
    Offset, ///< The far end is the near one turned round, so that a ladder's tracks are equally long.
};

inline constexpr int mostYardTracks = 64;

/// What a yard of parallel tracks is generated from.
struct YardSpec {
    YardForm form = YardForm::Ladder;
    int tracks = 8;
    double spacing = 4.5;
    double usableLength = 400.0; ///< Of the shortest track.
    YardEnds ends = YardEnds::One;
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
    std::vector<Id> tracks; ///< From one side to the other.

    bool operator==(const Yard&) const = default;
};

/// Covers all but the turnout's type.
template <>
const Fields<YardSpec>& fieldsOf();
template <>
const Fields<Yard>& fieldsOf();

} // namespace yardwright
