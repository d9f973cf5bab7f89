#include "core/track/yard.h"

namespace yardwright {

template <>
const Fields<YardSpec>& fieldsOf() {
    static const Fields<YardSpec> fields{
        {&YardSpec::form,
         {.key = "form",
          .label = "Form",
          .help = "A ladder's tracks leave one straight in turn. A fan halves them at each turnout, and is shorter",
          .choices = {{"ladder", "Ladder"}, {"fan", "Fan"}}}},
        {&YardSpec::tracks, {"tracks", "Tracks", Unit::None, {2.0, mostYardTracks}}},
        {&YardSpec::spacing, {"spacing", "Spacing", Unit::Metres, {3.0, 50.0}, "Between centre lines"}},
        {&YardSpec::usableLength,
         {"usable_length", "Usable length", Unit::Metres, {10.0, 10000.0}, "Of the shortest track"}},
        {&YardSpec::ends,
         {.key = "ends",
          .label = "Ends",
          .help =
              "With two, the way out is in line with the way in, or offset so that a ladder's tracks are equally long",
          .choices = {{"one", "One"}, {"in-line", "Two, in line"}, {"offset", "Two, offset"}}}},
        {&YardSpec::hand,
         {.key = "hand",
          .label = "Side",
          .help = "The side to which the ladder leads",
          .choices = {{"left", "Left"}, {"right", "Right"}}}},
        {&YardSpec::groupSize, {"group_size", "Group size", Unit::None, {2.0, mostYardTracks}}},
        {&YardSpec::groupGap,
         {"group_gap", "Group gap", Unit::Metres, {0.0, 50.0}, "Added to the spacing between two groups"}},
        {&YardSpec::radius, {"radius", "Curve radius", Unit::Metres, {10.0, 1e4}, "Of the curves between turnouts"}},
    };
    return fields;
}

template <>
const Fields<Yard>& fieldsOf() {
    static const Fields<Yard> fields{{&Yard::name, {"name", "Name"}}};
    return fields;
}

} // namespace yardwright
