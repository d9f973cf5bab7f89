#pragma once

#include "core/io/catalogue.h"
#include "core/scene/edits/profile_edits.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {

/// Puts a turnout on a track, with its branch to the side that the mouse is on.
class TurnoutTool : public AlongTrackTool {
public:
    /// `placed` gets the open end of each new branch.
    TurnoutTool(Session& session, std::function<void(const Port&)> placed)
        : AlongTrackTool(session), placed_(std::move(placed)) {}

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;
    [[nodiscard]] bool worksAlongTrack() const override { return false; }

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;
    void onRelease() override { onConfirm(); }
    void onConfirm() override;

    std::function<void(const Port&)> placed_;
    Turnout model_{.type = turnoutCatalogue().front()};
};

class HumpTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    HumpSpec hump_;
};

/// Marks a stretch of track with a class.
class ClassTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override { return {propertyOf(class_, "class")}; }

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    ClassChange class_{0.0, TrackClass::Hump};
};

class SplitTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;
};

class VehicleTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    void choose(const VehicleType& type, int count);

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    VehicleType type_ = vehicleCatalogue().front();
    int count_ = 1;
};

/// The gap, in metres, that closes when vehicles are dropped near others.
double couplingSnap(const Pointer& pointer);

} // namespace yardwright
