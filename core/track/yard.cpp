#include "core/track/yard.h"

namespace yardwright {

template <>
const Fields<YardSpec>& fieldsOf() {
    static const Fields<YardSpec> fields{
        {&YardSpec::form,
         {.key = "form",
          .label = translated("Form"),
          .help = translated(
              "A ladder's tracks leave one straight in turn. A fan halves them at each turnout, and is shorter"),
          .choices = {{"ladder", translated("Ladder")}, {"fan", translated("Fan")}}}},
        {&YardSpec::tracks, {"tracks", translated("Tracks"), Unit::None, {2.0, mostYardTracks}}},
        {&YardSpec::spacing,
         {"spacing", translated("Spacing"), Unit::Metres, {3.0, 50.0}, translated("Between centre lines")}},
        {&YardSpec::usableLength,
         {"usable_length",
          translated("Usable length"),
          Unit::Metres,
          {10.0, 10000.0},
          translated("Of the shortest track")}},
        {&YardSpec::ends,
         {.key = "ends",
          .label = translated("Ends"),
          .help = translated(
              "With two, the way out is in line with the way in, or offset so that a ladder's tracks are equally long"),
          .choices = {{"one", translated("One")},
                      {"in-line", translated("Two, in line")},
                      {"offset", translated("Two, offset")}}}},
        {&YardSpec::hand,
         {.key = "hand",
          .label = translated("Side"),
          .help = translated("The side to which the ladder leads"),
          .choices = {{"left", translated("Left")}, {"right", translated("Right")}}}},
        {&YardSpec::groupSize, {"group_size", translated("Group size"), Unit::None, {2.0, mostYardTracks}}},
        {&YardSpec::groupGap,
         {"group_gap",
          translated("Group gap"),
          Unit::Metres,
          {0.0, 50.0},
          translated("Added to the spacing between two groups")}},
        {&YardSpec::radius,
         {"radius",
          translated("Curve radius"),
          Unit::Metres,
          {10.0, 1e4},
          translated("Of the curves between turnouts")}},
    };
    return fields;
}

template <>
const Fields<Yard>& fieldsOf() {
    static const Fields<Yard> fields{{&Yard::name, {"name", translated("Name")}}};
    return fields;
}

} // namespace yardwright
