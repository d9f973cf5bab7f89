#include "core/scene/edits/site_edits.h"

#include "core/scene/edits/names.h"
#include "core/scene/nearest.h"

namespace yardwright {

template <typename Object>
Result<Scene> putOnSite(Scene scene, Object object) {
    if (const Result<void> valid = validateFields(object); !valid) {
        return failure(valid);
    }
    if constexpr (std::is_same_v<Object, Callout>) {
        if (trimmed(object.text).empty()) {
            return fail("A call-out needs some words; to be rid of it, delete it");
        }
    } else if (object.id == Id::None) {
        object.name = Namer(scene).like(object.name);
    }
    object.id = object.id == Id::None ? scene.newId() : object.id;
    forEachSiteTable(
        [&object]<typename Kind>(Table<Kind>& table) {
            if constexpr (std::is_same_v<Kind, Object>) {
                table.put(object);
            }
        },
        scene);
    return scene;
}

template Result<Scene> putOnSite(Scene scene, SitePicture object);
template Result<Scene> putOnSite(Scene scene, Underlay object);
template Result<Scene> putOnSite(Scene scene, Dimension object);
template Result<Scene> putOnSite(Scene scene, Callout object);

Dimension spanning(Dimension dimension, const Segment& span) {
    dimension.setPose({span.from, headingOf(span.to - span.from)});
    dimension.length = (span.to - span.from).norm();
    return dimension;
}

Callout along(Callout callout, const Segment& line) {
    callout.setPose({line.from, headingOf(line.to - line.from)});
    callout.length = (line.to - line.from).norm();
    return callout;
}

double levelNear(const Scene& scene, const Vec2& point) {
    const std::optional<TrackPlace> place = nearestTrack(scene, point, std::numeric_limits<double>::infinity());
    return place ? scene.tracks.at(place->track).profile.levelAt(place->distance) : 0.0;
}

Result<Scene> fitByTwoPoints(Scene scene, Id id, const Segment& from, const Segment& to) {
    const double factor = (to.to - to.from).norm() / (from.to - from.from).norm();
    if (!std::isfinite(factor) || factor == 0.0) {
        return fail("The two points must lie apart");
    }
    const Motion motion{{from.from, headingOf(from.to - from.from)}, {to.from, headingOf(to.to - to.from)}};
    const auto placed = [&](auto object) {
        object.setPose(motion({from.from + factor * (object.pose().point - from.from), object.heading}));
        return object;
    };
    if (const auto old = scene.pictures.find(id)) {
        SitePicture picture = placed(*old);
        picture.width *= factor;
        picture.height *= factor;
        return putOnSite(std::move(scene), picture);
    }
    if (const auto old = scene.underlays.find(id)) {
        Underlay underlay = placed(*old);
        underlay.scale *= factor;
        return putOnSite(std::move(scene), underlay);
    }
    return fail("Select a picture or an underlay first");
}

Result<Scene> moveOnSite(Scene scene, const Selection& selection, const Motion& motion) {
    Result<void> valid;
    forEachSiteTable(
        [&](auto& table) {
            for (const Pick& pick : selection) {
                if (const auto old = table.find(pick.id); old && valid) {
                    auto moved = *old;
                    moved.setPose(motion(old->pose()));
                    valid = validateFields(moved);
                    table.put(std::move(moved));
                }
            }
        },
        scene);
    return valid.map([&scene] { return std::move(scene); });
}

} // namespace yardwright
