#include "editor/tools/end_tools.h"

#include "core/scene/edits/construction.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/nearest.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

void ring(const Scene& scene, const Port& port, Feedback& feedback) {
    const Vec2 point = outwardPose(scene.tracks.at(port.track), port.side).point;
    feedback.overlay.marks.push_back({point, MarkShape::Circle, Ink::Guide});
    feedback.readout.note(port.side == Side::Start ? translated("Start of {}", nameOf(scene, port.track))
                                                   : translated("End of {}", nameOf(scene, port.track)));
}

} // namespace

std::string JoinTool::hint() const {
    return first_ ? translated(
                        "Click the other end. The widest curve that fits is laid between them, if the rules allow it.")
                  : translated("Click a joint to make one track of its two, or the first of two ends.");
}

std::optional<Port> JoinTool::portUnderMouse() const {
    return nearestPort(scene(), pointer().at, 2.0 * reach(), {!first_, first_});
}

std::optional<Proposal> JoinTool::propose(Feedback& feedback) {
    const std::optional<Port> port = portUnderMouse();
    for (const std::optional<Port>& end : {first_, port}) {
        if (end) {
            ring(scene(), *end, feedback);
        }
    }
    if (!port) {
        return std::nullopt;
    }
    const auto joint = jointAt(scene(), *port);
    const std::optional<Port> first = joint ? joint->first : first_;
    if (!first) {
        return std::nullopt;
    }
    return Proposal{translated("Join tracks"), connectEnds(scene(), *first, joint ? joint->second : *port),
                    Selection{{first->track}}};
}

void JoinTool::onRelease() {
    const std::optional<Port> port = portUnderMouse();
    if (!port) {
        session().refuse({translated("Click on the end of a track")});
    } else if (first_ || jointAt(scene(), *port)) {
        accept();
    } else {
        first_ = port;
    }
}

std::string BufferStopTool::hint() const {
    return translated("Click the open end of a track.");
}

std::optional<Proposal> BufferStopTool::propose(Feedback& feedback) {
    const std::optional<Port> port = nearestPort(scene(), pointer().at, 4.0 * reach());
    if (!port) {
        return pressed() ? std::optional(Proposal{"", fail("Click on the open end of a track")}) : std::nullopt;
    }
    ring(scene(), *port, feedback);
    return Proposal{translated("Add buffer stop"), addBufferStop(scene(), *port), Selection{{scene().nextId()}}};
}

} // namespace yardwright
