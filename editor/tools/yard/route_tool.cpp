#include "editor/tools/yard/route_tool.h"

#include "core/scene/nearest.h"

namespace yardwright {
namespace {

void show(const Scene& scene, const Route& route, Feedback& feedback) {
    constexpr std::size_t mostListed = 6;
    feedback.readout.note(route.reversals() == 1
                              ? translated("{:.1f} m, 1 reversal", route.length())
                              : translated("{:.1f} m, {} reversals", route.length(), route.reversals()));
    for (std::size_t i = 0; i < route.moves.size(); ++i) {
        // Moves there and back share track, so the later ones are drawn thinner.
        Path path{{},
                  i % 2 == 0 ? Ink::Selected : Ink::Warning,
                  Layer::Highlight,
                  PathStyle::Line,
                  i % 2 == 0 ? 8.0 : 4.0,
                  0.0,
                  0.6};
        for (const Vec3& point : lineOf(scene, route.moves[i], 0.05)) {
            path.points.emplace_back(point.head<2>());
        }
        if (i > 0) {
            feedback.overlay.marks.push_back({path.points.front(), MarkShape::Diamond, Ink::Warning});
        }
        feedback.overlay.paths.push_back(std::move(path));
        const std::vector<std::string> names = namesAlong(scene, route.moves[i]);
        if (i < mostListed) {
            feedback.readout.note(names.size() == 1 ? translated("Along {}", names.front())
                                                    : translated("{} to {}", names.front(), names.back()));
        }
    }
}

} // namespace

std::string RouteTool::hint() const {
    if (!from_) {
        return translated("Click the place on a track where the route starts.");
    }
    return to_ ? translated("A diamond marks each reversal. Click to start another route; Escape clears it.")
               : translated("Move to where the route ends, and click to keep it on show.");
}

std::vector<Property> RouteTool::options() {
    return {{{"train_length",
              translated("Train length"),
              Unit::Metres,
              {0.0, longestTrain},
              translated("It reverses only where this fits")},
             trainLength_,
             [this](const FieldValue& value) {
                 trainLength_ = std::get<double>(value);
                 refresh();
                 return Result<void>();
             }}};
}

std::optional<TrackSpot> RouteTool::spotUnderMouse() const {
    const std::optional<TrackPlace> place = nearestTrack(scene(), pointer().at, std::max(3.0 * reach(), 3.0));
    return place ? std::optional(TrackSpot{place->track, place->distance}) : std::nullopt;
}

std::optional<Proposal> RouteTool::propose(Feedback& feedback) {
    const std::optional<TrackSpot> to = to_ ? to_ : spotUnderMouse();
    for (const std::optional<TrackSpot>& spot : {from_, to}) {
        if (spot) {
            const Pose pose = scene().tracks.at(spot->track).plan.poseAt(spot->distance);
            feedback.overlay.marks.push_back({pose.point, MarkShape::Circle, Ink::Guide});
        }
    }
    if (!from_ || !to) {
        return std::nullopt;
    }
    const Result<Route> route = routeBetween(scene(), graph_, *from_, *to, trainLength_);
    if (!route) {
        return Proposal{"", failure(route)};
    }
    show(scene(), *route, feedback);
    return std::nullopt;
}

void RouteTool::onRelease() {
    const std::optional<TrackSpot> spot = spotUnderMouse();
    if (!spot) {
        session().refuse({translated("There is no track there")});
    } else if (from_ && !to_) {
        to_ = spot;
    } else {
        from_ = spot;
        to_.reset();
        graph_ = graphOf(scene());
    }
    refresh();
}

void RouteTool::onReset() {
    from_.reset();
    to_.reset();
}

} // namespace yardwright
