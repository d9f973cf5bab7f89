#include "editor/tools/clearance/clearance_tool.h"

#include "core/camera/plan_picking.h"
#include "core/gauging/route_leg.h"
#include "core/scene/edits/clearance_edits.h"
#include "editor/tools/clearance/route_drags.h"

namespace yardwright {

std::string ClearanceTool::hint() const {
    if (scene().vehicles.empty()) {
        return translated("Place a vehicle first, from the Library.");
    }
    return inGesture() ? translated("Click the place on a track to which {} goes.", nameOf(scene(), vehicle_))
                       : translated("Click the vehicle to check, and then where it goes.");
}

std::vector<Property> ClearanceTool::options() {
    return {propertyOf(model_, "margin")};
}

Id ClearanceTool::vehicleUnderMouse() const {
    const Id object = objectAt(scene(), pointer().at, reach());
    return scene().vehicles.find(object) ? object : Id::None;
}

void ClearanceTool::onPress() {
    justPicked_ = !inGesture();
    if (justPicked_) {
        vehicle_ = vehicleUnderMouse();
        graph_ = graphOf(scene());
    }
}

std::optional<Proposal> ClearanceTool::propose(Feedback& feedback) {
    session().hover({inGesture() ? vehicle_ : vehicleUnderMouse()});
    if (!inGesture() || (justPicked_ && !dragging())) {
        return std::nullopt;
    }
    const Result<Scene> added = routeEndNear(scene(), pointer(), feedback).and_then([&](const TrackSpot& to) {
        ClearanceRoute route = routeFromStand(scene(), graph_, scene().vehicles.at(vehicle_), to);
        route.margin = model_.margin;
        return describeRoute(scene(), graph_, route, feedback).and_then([&] {
            return addClearanceRoute(scene(), route);
        });
    });
    return Proposal{translated("Add clearance route"), added, Selection{{scene().nextId()}}};
}

void ClearanceTool::onRelease() {
    if (!inGesture()) {
        session().refuse({translated("There is no vehicle there")});
    } else if (!std::exchange(justPicked_, false) || dragging()) {
        onConfirm();
    }
}

void ClearanceTool::onConfirm() {
    if (!problem().empty() && !dragging()) {
        session().refuse({problem()}); // The vehicle stays picked for another try.
    } else if (accept()) {
        made_();
    }
}

} // namespace yardwright
