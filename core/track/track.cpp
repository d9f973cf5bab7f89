#include "core/track/track.h"

#include "core/track/limits.h"

#include <iterator>

namespace yardwright {

TrackPoint pointAt(const Track& track, double distance) {
    const Pose pose = track.plan.poseAt(distance);
    return {distance,
            {pose.point.x(), pose.point.y(), track.profile.levelAt(distance)},
            pose.heading,
            track.profile.gradientAt(distance),
            track.plan.curvatureAt(distance),
            cantAt(track.cant, distance)};
}

Eigen::Isometry3d railFrameAt(const Track& track, double distance) {
    constexpr double railHead = 0.065; // Cant is measured between the middles of the rail heads.
    const TrackPoint point = pointAt(track, distance);
    const double roll = -std::asin(std::clamp(point.cant / (track.gauge + railHead), -1.0, 1.0));
    Eigen::Isometry3d frame = Eigen::Isometry3d::Identity();
    frame.linear() =
        (Eigen::AngleAxisd(point.heading, Vec3::UnitZ()) *
         Eigen::AngleAxisd(-std::atan(point.gradient), Vec3::UnitY()) * Eigen::AngleAxisd(roll, Vec3::UnitX()))
            .toRotationMatrix();
    frame.translation() = point.position;
    if (track.cantPivot != CantPivot::Centre) {
        frame.translation().z() += std::abs(point.cant) * (track.cantPivot == CantPivot::LowRail ? 0.5 : -0.5);
    }
    return frame;
}

std::vector<double> sampleDistances(const Track& track, double tolerance) {
    std::vector<double> distances;
    std::ranges::merge(track.plan.sampleDistances(tolerance), track.profile.sampleDistances(tolerance),
                       std::back_inserter(distances));
    const auto repeats = std::ranges::unique(distances, [](double a, double b) { return b - a < 10.0 * samePlace; });
    distances.erase(repeats.begin(), repeats.end());
    distances.back() = track.length();
    return distances;
}

double chainageAt(const Track& track, double distance) {
    double chainage = track.startChainage + distance;
    for (const ChainageJump& equation : track.chainageJumps) {
        chainage += equation.distance <= distance ? equation.jump : 0.0;
    }
    return chainage;
}

std::string formatChainage(double chainage) {
    const long long decimetres = std::llround(std::abs(chainage) * 10.0);
    return fmt::format("{}{}+{:03}{}", chainage < 0.0 && decimetres > 0 ? "-" : "", decimetres / 10000,
                       decimetres % 10000 / 10, decimetres % 10 == 0 ? "" : fmt::format(".{}", decimetres % 10));
}

TrackClass classAt(const Track& track, double distance) {
    const auto next =
        std::ranges::upper_bound(track.classes.begin() + 1, track.classes.end(), distance, {}, &ClassChange::distance);
    return (next - 1)->trackClass;
}

Interval classExtent(const Track& track, std::size_t index) {
    return {track.classes[index].distance,
            index + 1 < track.classes.size() ? track.classes[index + 1].distance : track.length()};
}

const std::string& keyOf(TrackClass trackClass) {
    return fieldOf<ClassChange>("class").info.choices[static_cast<std::size_t>(trackClass)].key;
}

template <>
const Fields<Track>& fieldsOf() {
    static const Fields<Track> fields{
        {&Track::name, {"name", translated("Name")}},
        {&Track::gauge,
         {"gauge", translated("Gauge"), Unit::Millimetres, {0.3, 3.0}, translated("Between the rails' inner faces")}},
        {&Track::startChainage,
         {"start_chainage",
          translated("Start chainage"),
          Unit::Metres,
          {-1e8, 1e8},
          translated("The chainage shown at the track's start")}},
        {&Track::cantPivot,
         {.key = "cant_pivot",
          .label = translated("Cant turns about"),
          .help = translated("The line that keeps the profile's level where the track is canted"),
          .choices = {{"low-rail", translated("Low rail")},
                      {"centre", translated("Centre line")},
                      {"high-rail", translated("High rail")}}}},
        {&Track::traced,
         {.key = "traced",
          .label = translated("Traced"),
          .help = translated("Taken from a map. Rules on curves apply once it is fitted with straights and arcs"),
          .since = 3}},
        {&Track::existing,
         {.key = "existing",
          .label = translated("Existing"),
          .help = translated("Built already, so that the smaller spacing applies beside other existing track"),
          .since = 3}},
        {&Track::assumedLevels,
         {.key = "assumed_levels",
          .label = translated("Levels assumed"),
          .help = translated("The levels are a guess and no survey. Rules on levels apply once this is cleared"),
          .since = 3}},
    };
    return fields;
}

template <>
const Fields<ClassChange>& fieldsOf() {
    static const Fields<ClassChange> fields{
        {&ClassChange::distance, {"distance", translated("From"), Unit::Metres, distanceRange}},
        {&ClassChange::trackClass,
         {.key = "class",
          .label = translated("Class"),
          .help = translated("Decides which limits apply"),
          .choices = {{"main", translated("Main")},
                      {"siding", translated("Siding")},
                      {"standing", translated("Standing")},
                      {"hump", translated("Hump")}}}},
    };
    return fields;
}

template <>
const Fields<ChainageJump>& fieldsOf() {
    static const Fields<ChainageJump> fields{
        {&ChainageJump::distance, {"distance", translated("Distance"), Unit::Metres, distanceRange}},
        {&ChainageJump::jump, {"jump", translated("Chainage jump"), Unit::Metres, {-1e8, 1e8}}},
    };
    return fields;
}

} // namespace yardwright
