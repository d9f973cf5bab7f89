// The tools that place platforms, trains and waypoints.
#pragma once

#include "editor/tools/tool.h"

namespace yardwright {

/// Makes a platform beside a track, on the side where the mouse is.
class PlatformTool : public Tool {
public:
    PlatformTool(Session& session, const Id& storey) : Tool(session), storey_(storey) {}

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;

    const Id& storey_;
    Platform pattern_;
};

/// Adds a train to the timetable of the platform that is clicked.
class TrainTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
};

/// Places a waypoint, at the end of a group's route if one is chosen.
class WaypointTool : public Tool {
public:
    WaypointTool(Session& session, const Id& storey) : Tool(session), storey_(storey) {}

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;

    /// Until the user chooses, it is the scene's only group if it has just one.
    [[nodiscard]] Id group() const;

    const Id& storey_;
    crowd::Waypoint pattern_;
    std::optional<Id> chosen_;
};

/// Adds a train of the catalogue's commuter cars.
Result<Scene> addCommuterTrain(const Scene& scene, Id platform);

} // namespace yardwright
