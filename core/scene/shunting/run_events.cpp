// A run's events in words.
#include "core/scene/shunting/run_state.h"

namespace yardwright {
namespace {

std::string textOf(const RunEvent& event, const std::string& object, const std::string& detail) {
    const std::string& who = event.vehicle;
    const std::string speed = fmt::format("{:.2f} m/s", event.speed);
    switch (event.kind) {
    case EventKind::Coupled:
        return translated("{} coupled to {} at {}", who, event.other, speed);
    case EventKind::Parted:
        return translated("{} was uncoupled from {}", who, event.other);
    case EventKind::HardImpact:
        return translated("{} ran into {} at {}, too fast to couple", who, event.other, speed);
    case EventKind::Buffered:
        return translated("{} met the buffer stop of {} at {}", who, event.track, speed);
    case EventKind::BufferImpact:
        return translated("{} hit the buffer stop of {} at {}", who, event.track, speed);
    case EventKind::TrackEnd:
        return translated("{} reached the open end of {} at {}", who, event.track, speed);
    case EventKind::PointsThrown:
        return translated("{} now lies {}", object, detail);
    case EventKind::RunThrough:
        return translated("{} ran through {}, which lay against it", who, object);
    case EventKind::SideCollision:
        return translated("{} ran into the side of {} at {}, at {}", who, event.other, object, speed);
    case EventKind::Released:
        return translated("{} left the train for {}", who, object);
    case EventKind::Misrouted:
        return translated("{} missed the way to {}", who, object);
    case EventKind::Stalled:
        return translated("{} stopped short of a fouling point on its way to {}", who, object);
    case EventKind::RanBack:
        return translated("{} ran back on its way to {}", who, object);
    case EventKind::Refused:
        break;
    }
    return detail;
}

} // namespace

std::size_t Run::eventCount() const {
    return state_->events.size();
}

RunEvent Run::eventAt(std::size_t index) const {
    const auto& [happening, detail] = state_->events.at(index);
    const auto named = [this](std::size_t body) {
        return body == nowhere ? std::string() : vehicles()[state_->cast->vehicleOf[body]].name;
    };
    const std::string object = happening.object == Id::None ? "" : nameOf(scene(), happening.object);
    RunEvent event{.time = happening.time,
                   .kind = happening.kind,
                   .vehicle = named(happening.body),
                   .other = happening.other == nowhere ? object : named(happening.other),
                   .speed = happening.speed};
    if (happening.spot.edge != nowhere) {
        const RailEdge& edge = state_->traffic.railway().edges[happening.spot.edge];
        const Id place = edge.track == Id::None ? edge.slip : edge.track;
        event.track = place == Id::None ? "" : nameOf(scene(), place);
        event.distance = edge.start + happening.spot.distance;
        event.position = state_->frameAt(happening.spot).translation();
    }
    event.text = textOf(event, object, detail);
    return event;
}

} // namespace yardwright
