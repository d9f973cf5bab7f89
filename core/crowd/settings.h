#pragma once

#include "core/base/fields.h"
#include "core/geometry/vectors.h"

#include <optional>

namespace yardwright::crowd {

enum class WalkingModel { Headway, Platform };

/// The collision-free speed model, with what keeps it from locking. `docs/crowd-models.md` gives the equations.
struct HeadwayParameters {
    double radius = 0.18;
    double timeGap = 0.7;
    double repulsion = 8.0;
    double repulsionRange = 0.1;
    double wallRepulsion = 5.0;
    double wallRange = 0.02;
    double keepRight = 0.5; ///< How hard people step aside for those who come towards them; negative keeps left.
    double creep = 0.05;    ///< The least speed.
    double patience = 2.0;  ///< Seconds without headway before a person turns sideways to squeeze past.

    bool operator==(const HeadwayParameters&) const = default;
};

/// The vision-and-potential model, in metres and seconds.
struct PlatformParameters {
    double radius = 0.225;
    double personalSpace = 1.2;        ///< In radii.
    double apexSetBack = 0.45;         ///< Of the view cone, behind the personal space.
    double viewAngle = 2.0 * pi / 3.0; ///< To either side.
    double viewRange = 2.25;           ///< From the apex.
    double headingAngle = pi / 2.0;    ///< People who head further apart avoid each other.
    double pull = 4.5;                 ///< Metres per second squared.
    double push = 0.91125;             ///< The same, at a distance of one metre.

    bool operator==(const PlatformParameters&) const = default;
};

/// How people choose their way, and use trains. These hold under both models.
struct Habits {
    double jamAvoidance = 1.0;   ///< How much of the time that a jam costs counts in the choice of way; 0 to 1.
    double cornerDistance = 0.8; ///< People like to pass this far from a corner.
    double queuePitch = 0.54;    ///< From one person to the next in the line at a door.
    double queueAversion = 8.0;  ///< Metres that people walk along a platform to have one person fewer ahead.
    double doorFlow = 1.0;       ///< People a second through each metre of a train's door.

    bool operator==(const Habits&) const = default;
};

/// A named set of `HeadwayParameters`.
enum class Pace { Normal, Urgent, Imo };

HeadwayParameters parametersOf(Pace pace);

/// Nothing if the user has changed a parameter.
std::optional<Pace> paceOf(const HeadwayParameters& parameters);

/// In the order of `Pace`. Users know them as profiles.
const std::vector<Choice>& paceChoices();

struct Settings {
    WalkingModel model = WalkingModel::Headway;
    int seed = 1;
    double until = 14'400.0; ///< The run ends then at the latest.
    double step = 0.05;
    double frameInterval = 0.1; ///< Between the frames of trajectory files; rounded to whole steps.
    HeadwayParameters headway = parametersOf(Pace::Normal);
    PlatformParameters platform;
    Habits habits;

    bool operator==(const Settings&) const = default;
};

/// Checks the ranges of the settings and of all three sets of parameters.
Result<void> validate(const Settings& settings);

/// What must be said wherever a time from this model is reported. Empty for `Headway`.
std::string_view caveatOf(WalkingModel model);

} // namespace yardwright::crowd

namespace yardwright {

template <>
const Fields<crowd::HeadwayParameters>& fieldsOf();
template <>
const Fields<crowd::PlatformParameters>& fieldsOf();
template <>
const Fields<crowd::Habits>& fieldsOf();
template <>
const Fields<crowd::Settings>& fieldsOf();

} // namespace yardwright
