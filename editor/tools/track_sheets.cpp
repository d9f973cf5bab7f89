#include "core/io/catalogue.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/quantities.h"
#include "core/scene/track_corners.h"
#include "core/track/limits.h"
#include "core/track/track_parts.h"
#include "editor/tools/sheet_builder.h"

namespace yardwright {
namespace {

constexpr Range headingRange{-2.0 * pi, 2.0 * pi};
constexpr Range gradientRange{-1.0, 1.0};

void addPlacement(SheetBuilder& sheet, const Track& track) {
    const std::string help = translated("Moves the track and all that is connected to it");
    const Pose start = track.plan.poseAt(0.0);
    const double level = track.profile.levelAt(0.0);
    const auto moveTo = [id = track.id, start](const Scene& scene, const Pose& to) {
        return moveTracks(scene, {id}, {start, to});
    };
    sheet.add({"east", translated("Start east"), Unit::Metres, coordinateRange, help}, start.point.x(),
              [=](const Scene& scene, double x) { return moveTo(scene, {{x, start.point.y()}, start.heading}); });
    sheet.add({"north", translated("Start north"), Unit::Metres, coordinateRange, help}, start.point.y(),
              [=](const Scene& scene, double y) { return moveTo(scene, {{start.point.x(), y}, start.heading}); });
    sheet.add({"level", translated("Start level"), Unit::Metres, levelRange, help}, level,
              [id = track.id, level](const Scene& scene, double z) { return moveTracks(scene, {id}, {}, z - level); });
    sheet.add({"heading", translated("Start angle"), Unit::Degrees, headingRange,
               translated("Anticlockwise from east. {}", help)},
              start.heading, [=](const Scene& scene, double heading) { return moveTo(scene, {start.point, heading}); });
}

SheetBuilder wholeSheet(const Scene& scene, const Track& track) {
    SheetBuilder sheet{translated("Track")};
    const Id id = track.id;
    sheet.addName(scene, id);
    SceneProperty& classRow =
        sheet.addField(track.classes.front(), "class", [id](const Scene& now, const ClassChange& change) {
            return setTrackClass(now, id, {0.0, longestTrack}, change.trackClass);
        });
    classRow.shared = true;
    if (track.classes.size() > 1) {
        classRow.value = translated("Mixed");
    }
    sheet.add({"length",
               translated("Length"),
               Unit::Metres,
               {shortestTrack, longestTrack},
               translated("Changes at an end that is not connected")},
              track.length(), [id](const Scene& now, double length) { return setTrackLength(now, id, length); });
    const Interval usable = usableExtent(scene, id);
    sheet.show(translated("Usable length"), Unit::Metres, usable.length(),
               translated("Clear of fouling points, from {} to {}", formatChainage(chainageAt(track, usable.from)),
                          formatChainage(chainageAt(track, usable.to))));
    const VehicleType wagon = usualWagonOf(scene);
    sheet.show(translated("Holds"), fmt::format("{} × {}", capacityOf(usable.length(), wagon.length), wagon.name));
    addPlacement(sheet, track);
    for (const char* key : {"start_chainage", "gauge", "cant_pivot", "existing", "assumed_levels"}) {
        sheet
            .addField(track, key,
                      [](Scene now, const Track& changed) {
                          now.tracks.put(changed);
                          return now;
                      })
            .shared = true;
    }
    return sheet;
}

SheetBuilder cornerSheet(const Scene& scene, const Track& track, std::size_t index) {
    const Corners corners = cornersOf(scene, track);
    const Corner& corner = corners[index];
    const bool isEnd = index == 0 || index + 1 == corners.size();
    SheetBuilder sheet{isEnd ? translated("End of {}", track.name) : translated("Corner of {}", track.name)};
    const Id id = track.id;
    if (!isEnd) {
        for (const char* key : {"radius", "transition", "shape"}) {
            sheet
                .addField(
                    specOf(corner.bend), key,
                    [=](const Scene& now, const CurveSpec& curve) { return setCornerCurve(now, id, index, curve); })
                .shared = true;
        }
        sheet
            .add({"cant",
                  translated("Cant"),
                  Unit::Millimetres,
                  {0.0, 0.3},
                  translated("How far the outer rail lies above the inner")},
                 greatestCant(track, corner.extent),
                 [=](const Scene& now, double cant) { return setCornerCant(now, id, index, cant); })
            .shared = true;
    }
    const auto moveTo = [id, index](const Scene& now, const Vec2& point) { return moveCorner(now, id, index, point); };
    const Vec2 point = corner.point;
    const Vec2 anchor = corners[index == 0 ? 1 : index - 1].point;
    const Pose leg{anchor, point == anchor ? outwardPose(track, index == 0 ? Side::Start : Side::End).heading
                                           : headingOf(point - anchor)};
    const double length = (point - anchor).norm();
    sheet.add({"east", translated("East"), Unit::Metres, coordinateRange}, point.x(),
              [=](const Scene& now, double x) { return moveTo(now, {x, point.y()}); });
    sheet.add({"north", translated("North"), Unit::Metres, coordinateRange}, point.y(),
              [=](const Scene& now, double y) { return moveTo(now, {point.x(), y}); });
    sheet.add({"leg",
               translated("Leg length"),
               Unit::Metres,
               {shortestTrack, longestTrack},
               translated("From the neighbouring corner")},
              length, [=](const Scene& now, double metres) { return moveTo(now, leg.ahead(metres)); });
    sheet.add({"angle", translated("Leg angle"), Unit::Degrees, headingRange,
               translated("From the neighbouring corner, anticlockwise from east")},
              leg.heading,
              [=](const Scene& now, double heading) { return moveTo(now, Pose{anchor, heading}.ahead(length)); });
    if (!isEnd) {
        sheet.show(translatedAs("curve", "Turn"), Unit::Degrees,
                   wrapAngle(headingOf(corners[index + 1].point - point) - leg.heading),
                   translated("Positive to the left"));
        sheet.show(translated("Curve length"), Unit::Metres, corner.extent.length());
    }
    return sheet;
}

SheetBuilder gradientPointSheet(const Track& track, std::size_t index) {
    SheetBuilder sheet{translated("Gradient point of {}", track.name)};
    const VerticalCurve curve = track.profile.wantedCurve(index);
    const bool first = index == 0;
    const bool last = index + 1 == track.profile.points().size();
    const Id id = track.id;
    const auto set = [id, index](const Scene& now, const GradientPoint& point) {
        return setGradientPoint(now, id, index, point);
    };
    if (first || last) {
        sheet.show(translated("Distance"), Unit::Metres, curve.point.distance);
    } else {
        sheet.addField(curve.point, "radius", set).shared = true;
        sheet.addField(curve.point, "distance", set);
    }
    sheet.addField(curve.point, "level", set).shared = true;
    const std::string help = translated("Raises or lowers everything beyond");
    if (!first) {
        sheet.add({"before", translated("Gradient before"), Unit::PerMille, gradientRange, help}, curve.gradientIn,
                  [=](const Scene& now, double gradient) { return setGradientBefore(now, id, index, gradient); });
    }
    if (!last) {
        sheet.add({"after", translated("Gradient after"), Unit::PerMille, gradientRange, help}, curve.gradientOut,
                  [=](const Scene& now, double gradient) { return setGradientBefore(now, id, index + 1, gradient); });
    }
    if (!first && !last) {
        sheet.addField(curve.point, "shape", set).shared = true;
        sheet.show(translated("Curve length"), Unit::Metres, track.profile.curve(index).extent().length());
    }
    sheet.show(translated("Rail level"), Unit::Metres, track.profile.levelAt(curve.point.distance));
    sheet.show(translated("Chainage"), formatChainage(chainageAt(track, curve.point.distance)));
    return sheet;
}

SheetBuilder classSheet(const Track& track, std::size_t index) {
    SheetBuilder sheet{translated("Stretch of {}", track.name)};
    const Id id = track.id;
    const Interval extent = classExtent(track, index);
    sheet.addField(track.classes[index], "class", [=](const Scene& now, const ClassChange& change) {
        return setTrackClass(now, id, extent, change.trackClass);
    });
    // A boundary moves by giving the ground between its old and new place to the class that grows.
    for (const std::size_t boundary : {index, index + 1}) {
        const std::string label = boundary == index ? translated("From") : translated("To");
        if (boundary == 0 || boundary == track.classes.size()) {
            sheet.show(label, Unit::Metres, boundary == 0 ? 0.0 : track.length());
            continue;
        }
        const ClassChange before = track.classes[boundary - 1];
        const ClassChange after = track.classes[boundary];
        sheet.add({label, label, Unit::Metres, {before.distance, classExtent(track, boundary).to}}, after.distance,
                  [=](const Scene& now, double distance) {
                      return setTrackClass(now, id, Interval::between(distance, after.distance),
                                           distance < after.distance ? after.trackClass : before.trackClass);
                  });
    }
    return sheet;
}

} // namespace

SheetBuilder trackSheet(const Scene& scene, const Track& track, const Pick& pick) {
    switch (pick.part) {
    case Part::Corner:
        return cornerSheet(scene, track, pick.index);
    case Part::GradientPoint:
        return gradientPointSheet(track, pick.index);
    case Part::ClassStretch:
        return classSheet(track, pick.index);
    case Part::Whole:
    case Part::Cargo:
        break;
    }
    return wholeSheet(scene, track);
}

} // namespace yardwright
