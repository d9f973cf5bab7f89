#pragma once

#include "core/scene/crowd_scenario.h"
#include "editor/tools/select_tool.h"

namespace yardwright {

/// Also selects, moves and reshapes the parts of the chosen storey, and picks people and trains.
class StationSelectTool : public SelectTool {
public:
    /// `pickPerson` selects whoever is at the pointer, or nobody, and says whether there was someone. `trains` gives
    /// those on show.
    StationSelectTool(Session& session, const Id& storey, std::function<bool(const Pointer&)> pickPerson,
                      std::function<std::vector<RunningTrain>()> trains)
        : SelectTool(session), storey_(storey), pickPerson_(std::move(pickPerson)), trains_(std::move(trains)) {}

    [[nodiscard]] DrawList handles(const Scene& shown, double metresPerPixel) const override;
    [[nodiscard]] std::string hint() const override;

private:
    [[nodiscard]] std::vector<Handle> grips() const override;
    [[nodiscard]] Id objectUnder() const override;
    [[nodiscard]] Selection objectsWithin(const Box2& box, bool touching) const override;
    [[nodiscard]] Proposal dragged(const Drag& drag, const Handle& handle) const override;
    [[nodiscard]] Proposal dragged(const Drag& drag, Id grabbed) const override;
    void onPress() override;
    void onRelease() override;

    const Id& storey_;
    std::function<bool(const Pointer&)> pickPerson_;
    std::function<std::vector<RunningTrain>()> trains_;
    bool onPerson_ = false;

    /// A floor that is not selected yet. A click selects it, but a drag over it draws a box, or nothing on it could
    /// be boxed.
    Id passedOver_ = Id::None;
};

} // namespace yardwright
