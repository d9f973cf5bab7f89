// The tools that draw the parts of a station.
#pragma once

#include "core/scene/station_parts.h"
#include "editor/tools/crowd/sketch_tool.h"

namespace yardwright {

/// Draws floors, obstacles, walls, gates, exits, counting lines or counting areas.
class PartTool : public SketchTool {
public:
    /// New parts are like `pattern`, whose fields with the given keys are the tool's options.
    PartTool(Session& session, const Id& storey, CrowdObject pattern, std::string purpose,
             std::vector<std::string_view> keys = {});

    [[nodiscard]] std::string hint() const override { return purpose_ + " " + directions(); }
    std::vector<Property> options() override;

private:
    Proposal build(const std::vector<Vec2>& points, Feedback& feedback) override;

    CrowdObject pattern_;
    std::string purpose_;
    std::vector<std::string_view> keys_;
};

class SourceTool : public SketchTool {
public:
    SourceTool(Session& session, const Id& storey) : SketchTool(session, storey, Figure::Area) {}

    [[nodiscard]] std::string hint() const override { return translated("People start here. {}", directions()); }
    std::vector<Property> options() override;

private:
    Proposal build(const std::vector<Vec2>& points, Feedback& feedback) override;

    /// The platform that the people are bound for, or None. Until the user chooses, it is the first if there is one.
    [[nodiscard]] Id destination() const;

    crowd::Source pattern_;
    std::optional<Id> chosen_;
};

/// Draws a flight from the chosen storey to another, which may be a new one.
class StairTool : public SketchTool {
public:
    StairTool(Session& session, const Id& storey) : SketchTool(session, storey, Figure::Line) {}

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;

private:
    Proposal build(const std::vector<Vec2>& points, Feedback& feedback) override;

    /// The other storeys, the likeliest first, and then new ones.
    [[nodiscard]] std::vector<Choice> targets() const;
    [[nodiscard]] std::string target() const;

    crowd::Stair pattern_;
    std::string chosen_;
};

} // namespace yardwright
