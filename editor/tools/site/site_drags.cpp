#include "editor/tools/site/site_drags.h"

#include "core/camera/site_picking.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/site_shapes.h"

namespace yardwright {

std::vector<Handle> siteHandlesOf(const Scene& scene, const Selection& selection) {
    const Pick pick = selection.size() == 1 ? selection.front() : Pick();
    if (const auto dimension = scene.dimensions.find(pick.id)) {
        const Segment span = spanOf(*dimension);
        return {{HandleKind::Corner, pick, span.from, dimension->length},
                {HandleKind::Corner, pick, span.to, dimension->length},
                {HandleKind::Radius, pick, dimension->pose().ahead(dimension->length / 2.0, dimension->offset),
                 dimension->length}};
    }
    if (const auto callout = scene.callouts.find(pick.id)) {
        return {{HandleKind::Corner, pick, callout->pose().point, std::numeric_limits<double>::max()}};
    }
    return {};
}

Proposal dragSiteHandle(const Drag& drag, const Handle& handle) {
    const auto aim = [&drag](const std::optional<Vec2>& from) {
        const Snap snapped = snapToMeasure(drag.scene, drag.to, from);
        drag.feedback.show(snapped);
        return snapped.point;
    };
    if (const auto old = drag.scene.callouts.find(handle.corner.id)) {
        Callout callout = along(*old, {aim({}), lineOf(*old).to});
        // It stays as high over the rails as it was.
        callout.level += levelNear(drag.scene, callout.pose().point) - levelNear(drag.scene, old->pose().point);
        return {translated("Move call-out"), putOnSite(drag.scene, callout)};
    }
    Dimension dimension = drag.scene.dimensions.at(handle.corner.id);
    const Segment span = spanOf(dimension);
    if (handle.kind == HandleKind::Radius) {
        const double offset = roundTo(dimension.pose().local(drag.to.at).y(), roundStep(drag.to.pixel.x()));
        dimension.offset = drag.feedback.readout.measure(translated("Offset"), Unit::Metres, offset);
    } else {
        dimension = spanning(dimension, handle.at == span.from ? Segment{aim(span.to), span.to}
                                                               : Segment{span.from, aim(span.from)});
    }
    return {translated("Change dimension"), putOnSite(drag.scene, dimension)};
}

std::optional<Proposal> dragWords(const Drag& drag, Id grabbed) {
    const auto callout = drag.scene.callouts.find(grabbed);
    if (!callout || drag.selection.size() > 1 || !onWordsOf(*callout, {drag.from, drag.to.pixel})) {
        return std::nullopt;
    }
    const Segment line = lineOf(*callout);
    return Proposal{translated("Move call-out"),
                    putOnSite(drag.scene, along(*callout, {line.from, line.to + drag.to.at - drag.from}))};
}

} // namespace yardwright
