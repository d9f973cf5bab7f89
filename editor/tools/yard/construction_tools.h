#pragma once

#include "core/io/catalogue.h"
#include "core/scene/edits/construction.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {

class ParallelTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override { return {propertyOf(spec_, "spacing"), propertyOf(spec_, "count")}; }
    [[nodiscard]] bool worksAlongTrack() const override { return false; }

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    ParallelSpec spec_;
};

class CrossoverTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;
    [[nodiscard]] bool worksAlongTrack() const override { return false; }

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    Turnout model_{.type = turnoutCatalogue().front()};
};

/// Makes a diamond or a slip of a place where two tracks cross.
class DiamondTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;

    std::string kind_ = "diamond";
    double radius_ = 190.0;
};

class RetarderTool : public AlongTrackTool {
public:
    using AlongTrackTool::AlongTrackTool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override { return {propertyOf(model_, "length")}; }

private:
    std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) override;

    Retarder model_;
};

} // namespace yardwright
